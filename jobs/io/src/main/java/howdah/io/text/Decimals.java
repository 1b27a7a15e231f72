package howdah.io.text;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.util.Arrays;

/** Reads a decimal number from bytes to the nearest double. The text must end in a line break and spare bytes. */
final class Decimals {
    /** The bytes that may be loaded after the last line break. */
    static final int SPARE = 32;

    private static final int UNICODE_MINUS = 0x9288e2;
    private static final long POINTS = Words.ONES * '.' ^ Words.ZEROS;
    private static final int MOST_DIGITS = 18;
    private static final long[] TENS = new long[MOST_DIGITS + 1];

    /** The powers of ten that a double holds exactly. */
    private static final double[] EXACT_TENS = new double[23];

    /** 1 to 10^7, then -1 to -10^7. */
    private static final double[] SIGNED_TENS = new double[16];

    static {
        for (int i = 0; i < EXACT_TENS.length; i++) {
            EXACT_TENS[i] = i == 0 ? 1 : 10 * EXACT_TENS[i - 1];
        }
        for (int i = 0; i < TENS.length; i++) {
            TENS[i] = (long) EXACT_TENS[i];
        }
        for (int i = 0; i < SIGNED_TENS.length; i++) {
            SIGNED_TENS[i] = i < 8 ? EXACT_TENS[i] : -EXACT_TENS[i - 8];
        }
    }

    private Decimals() {}

    /**
     * Reads a number of up to eight characters and a minus, if the expected byte follows it. Digits and power of ten
     * are both exact as doubles, so their quotient is rounded once. It calls nothing, so a loop around it stays in
     * registers.
     *
     * @return the position after the expected byte, or -1 for anything else
     */
    static int scanShort(byte[] text, int from, int expected, double[] out, int at) {
        // The end is found first and by itself, so that the processor can start on the next number at once.
        int span = Words.indexOf(Words.get(text, from + 1), expected) + 1;
        int minus = text[from] == '-' ? 1 : 0;
        int length = span - minus;
        if ((length - 1) >>> 3 != 0 || text[from + span] != expected) {
            return -1;
        }
        long word = (Words.get(text, from + minus) ^ Words.ZEROS) << (-8 * length);
        long others = Words.nonDigits(word);
        int places = 0;
        if (others != 0) {
            // The digits before the point move up over it.
            long before = others ^ (others - 1);
            if (((others & ~before) | ((word ^ POINTS) & before & ~(before >>> 8))) != 0 || length == 1) {
                return -1;
            }
            word = ((word << 8) & before) | (word & ~before);
            places = Long.numberOfLeadingZeros(others) >>> 3;
        }
        out[at] = (double) Words.numberOf(word, 8) / SIGNED_TENS[(8 * minus + places) & 15];
        return from + span + 1;
    }

    /**
     * Reads any spelling: {@code .5}, {@code +3.}, {@code 1e-9}, Fortran's {@code 1.5D+01}, and any number of digits.
     *
     * @return the position after the number, or -1 if no finite number starts here
     */
    static int scan(byte[] text, int from, byte point, double[] out, int at) {
        int minus = text[from] == '-' ? 1 : 0;
        int start = from + (text[from] == '+' ? 1 : minus);
        if (text[from] < 0 && (Words.get(text, from) & 0xffffff) == UNICODE_MINUS) {
            minus = 1;
            start += 3;
        }
        int end = start;
        long digits = 0;
        boolean fits = true;
        while (isDigit(text[end])) {
            long word = Words.get(text, end) ^ Words.ZEROS;
            int count = Words.countDigits(word);
            fits &= digits < 9 * TENS[MOST_DIGITS - count];
            digits = digits * TENS[count] + Words.numberOf(word, count);
            end += count;
        }
        int pointAt = text[end] == point ? end++ : -1;
        // Sixteen places at a time, since a branch on how many there are would be mispredicted.
        while (isDigit(text[end])) {
            long word = Words.get(text, end) ^ Words.ZEROS;
            long next = Words.get(text, end + 8) ^ Words.ZEROS;
            int count = Words.countDigits(word);
            int more = Words.countDigits(next) & -(count >>> 3);
            fits &= digits < 9 * TENS[MOST_DIGITS - count - more];
            digits = (digits * TENS[count] + Words.numberOf(word, count)) * TENS[more]
                    + (Words.numberOf(next, more) & (-more >> 31));
            end += count + more;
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
            for (end = first; isDigit(text[end]); end++) {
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

    private static boolean isDigit(byte character) {
        return (char) (character - '0') <= 9;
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
        if (digits < 1L << 40) {
            return high / ten;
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
