package howdah.io.text;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.util.Arrays;

/** Reads a decimal number from bytes to the nearest double. The text must end in a line break and spare bytes. */
final class Decimals {
    /** The bytes that may be loaded after the last line break. */
    static final int SPARE = 32;

    private static final int MOST_DIGITS = 18;
    private static final long[] TENS = new long[9];

    /** The powers of ten that a double holds exactly. */
    private static final double[] EXACT_TENS = new double[23];

    static {
        for (int i = 0; i < EXACT_TENS.length; i++) {
            EXACT_TENS[i] = i == 0 ? 1 : 10 * EXACT_TENS[i - 1];
        }
        for (int i = 0; i < TENS.length; i++) {
            TENS[i] = (long) EXACT_TENS[i];
        }
    }

    private Decimals() {}

    /**
     * Reads the everyday form, up to seven digits on either side of the point, and leaves the rest to {@link #scanAny}.
     * Digits and power are both exact as doubles, so their quotient is rounded once.
     *
     * @return the position after the number, or -1 if no finite number starts here
     */
    static int scan(byte[] text, int from, byte point, double[] out, int at) {
        int minus = ((text[from] & 0xff ^ '-') - 1) >>> 31;
        int end = from + minus;
        long word = Words.get(text, end) ^ Words.ZEROS;
        int whole = Words.countDigits(word);
        long digits = Words.numberOf(word, whole);
        double value = (double) digits;
        int places = 0;
        end += whole;
        if (text[end] == point) {
            word = Words.get(text, end + 1) ^ Words.ZEROS;
            places = Words.countDigits(word);
            value = (double) (digits * TENS[places] + Words.numberOf(word, places)) / EXACT_TENS[places];
            end += places + 1;
        }
        if (((whole - 1) | whole | places) >>> 3 != 0 || isExponent(text[end])) {
            return scanAny(text, from, point, out, at);
        }
        out[at] = value * (1 - 2 * minus);
        return end;
    }

    /** Any spelling: {@code .5}, {@code +3.}, {@code 1e-9}, Fortran's {@code 1.5D+01}, and any number of digits. */
    private static int scanAny(byte[] text, int from, byte point, double[] out, int at) {
        boolean unicodeMinus = (Words.get(text, from) & 0xffffff) == 0x9288e2;
        int minus = unicodeMinus ? 1 : ((text[from] & 0xff ^ '-') - 1) >>> 31;
        int start = from + (unicodeMinus ? 3 : text[from] == '+' ? 1 : minus);
        int end = start;
        int pointAt = -1;
        long digits = 0;
        boolean fits = true;
        while (true) {
            long word = Words.get(text, end) ^ Words.ZEROS;
            int count = Words.countDigits(word);
            fits &= (double) digits < EXACT_TENS[MOST_DIGITS - count] * 9;
            digits = digits * TENS[count] + Words.numberOf(word, count);
            end += count;
            if (count < 8) {
                if (text[end] != point || pointAt >= 0) {
                    break;
                }
                pointAt = end++;
            }
        }
        if (end - start == (pointAt < 0 ? 0 : 1)) {
            return -1;
        }
        int scale = pointAt < 0 ? 0 : pointAt + 1 - end;
        if (isExponent(text[end])) {
            int sign = text[end + 1];
            int first = end + (sign == '-' || sign == '+' ? 2 : 1);
            // A code such as 12d4 is no Fortran number.
            boolean code = (text[end] | 0x20) == 'd' && pointAt < 0 && first == end + 1;
            int exponent = 0;
            for (end = first; text[end] >= '0' && text[end] <= '9'; end++) {
                exponent = Math.min(10 * exponent + text[end] - '0', 100_000_000);
            }
            if (code || end == first) {
                return -1;
            }
            scale += sign == '-' ? -exponent : exponent;
        }
        double value = fits ? scaled(digits, scale) : Double.NaN;
        if (Double.isNaN(value)) {
            value = byLibrary(text, start, end, point);
        }
        out[at] = value * (1 - 2 * minus);
        return Double.isFinite(value) ? end : -1;
    }

    private static boolean isExponent(byte letter) {
        return (letter | 0x21) == 'e';
    }

    /** The double nearest to digits × 10^scale, or NaN where double arithmetic cannot prove which that is. */
    private static double scaled(long digits, int scale) {
        if (Math.abs(scale) >= EXACT_TENS.length) {
            return Double.NaN;
        }
        double ten = EXACT_TENS[Math.abs(scale)];
        double high = (double) digits;
        if (scale > 0) {
            return digits < 1L << 53 ? high * ten : Double.NaN;
        }
        // The remainder of a division is exact, so the correction is off by less than 2^-51 of itself.
        double quotient = high / ten;
        double correction = (Math.fma(-quotient, ten, high) + (double) (digits - (long) high)) / ten;
        double value = quotient + correction * (1 - 0x1p-50);
        return value == quotient + correction * (1 + 0x1p-50) ? value : Double.NaN;
    }

    private static double byLibrary(byte[] text, int from, int to, byte point) {
        byte[] plain = Arrays.copyOfRange(text, from, to);
        for (int i = 0; i < plain.length; i++) {
            if (plain[i] == point) {
                plain[i] = '.';
            } else if (isExponent(plain[i])) {
                plain[i] = 'e';
            }
        }
        return JavaDoubleParser.parseDouble(plain);
    }
}
