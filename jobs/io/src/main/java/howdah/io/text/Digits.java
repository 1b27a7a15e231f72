package howdah.io.text;

import static java.nio.charset.StandardCharsets.US_ASCII;

/** Writes numbers straight into a buffer. Each method returns the position after the number. */
public final class Digits {
    /** The bytes that a call may touch, from its position on. */
    public static final int ROOM = 40;

    private Digits() {}

    public static int writeDouble(byte[] out, int at, double value) {
        return put(out, at, text(value));
    }

    /** The value must not be negative. */
    public static int writeInt(byte[] out, int at, int value) {
        return writeLong(out, at, value);
    }

    /** The value must not be negative. */
    public static int writeLong(byte[] out, int at, long value) {
        return put(out, at, Long.toString(value));
    }

    public static String text(double value) {
        return value == (long) value ? Long.toString((long) value) : Double.toString(value);
    }

    private static int put(byte[] out, int at, String text) {
        System.arraycopy(text.getBytes(US_ASCII), 0, out, at, text.length());
        return at + text.length();
    }
}
