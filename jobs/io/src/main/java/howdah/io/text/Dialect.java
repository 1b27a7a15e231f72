package howdah.io.text;

/**
 * How a file spells its rows.
 *
 * @param separators the one or two characters that part fields; a blank stands for any run of blanks and tabs
 * @param points the one or two characters that may be a decimal point
 */
record Dialect(String separators, String points) {
    static final Dialect BLANKS = new Dialect(" ", ".");

    boolean blanks() {
        return separators.equals(" ");
    }

    /** The usual decimal point outside quotes, where a comma that parts fields cannot be one. */
    byte barePoint() {
        return (byte) (separators.contains(",") ? '.' : points.charAt(0));
    }
}
