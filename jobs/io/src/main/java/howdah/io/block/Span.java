package howdah.io.block;

/** Copies {@code count} elements between an array, from {@code at} on, and a buffer, whose position stays. */
@FunctionalInterface
interface Span {
    void copy(int at, int count);
}
