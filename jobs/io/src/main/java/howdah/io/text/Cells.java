package howdah.io.text;

/** Writes users' text as a CSV field that a spreadsheet shows and does not run. */
public final class Cells {
    private Cells() {}

    /** The bytes that {@link #write} may need for text of this length. */
    public static int room(int length) {
        return 2 * length + 3;
    }

    /** Writes text[from, to) and returns the position after it. */
    public static int write(byte[] out, int at, byte[] text, int from, int to) {
        boolean formula = isFormula(text, from, to);
        boolean quoted = formula || (from < to && (text[from] == '#' || text[from] == '%'));
        for (int i = from; i < to && !quoted; i++) {
            quoted = text[i] == ',' || text[i] == '"' || text[i] == ';' || (text[i] >= 0 && text[i] < ' ');
        }
        if (!quoted) {
            System.arraycopy(text, from, out, at, to - from);
            return at + to - from;
        }
        out[at++] = '"';
        if (formula) {
            out[at++] = '\'';
        }
        for (int i = from; i < to; i++) {
            out[at++] = text[i];
            if (text[i] == '"') {
                out[at++] = '"';
            }
        }
        out[at++] = '"';
        return at;
    }

    /** A spreadsheet runs what starts with = + - or @, even after blanks. A plain signed number is only a number. */
    private static boolean isFormula(byte[] text, int from, int to) {
        while (from < to && text[from] >= 0 && text[from] <= ' ') {
            from++;
        }
        if (from == to) {
            return false;
        }
        if (text[from] != '+' && text[from] != '-') {
            return text[from] == '=' || text[from] == '@';
        }
        for (int i = from + 1; i < to; i++) {
            if (text[i] != '.' && (text[i] < '0' || text[i] > '9')) {
                return true;
            }
        }
        return false;
    }
}
