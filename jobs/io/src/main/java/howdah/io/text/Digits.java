package howdah.io.text;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.math.BigInteger;

/**
 * Writes numbers straight into a buffer, with the fewest digits that read back as the same value. Each method returns
 * the position after the number.
 */
public final class Digits {
    /** The bytes that a call may touch, from its position on. */
    public static final int ROOM = 32;

    private static final long E8 = 100_000_000L;
    private static final long E16 = E8 * E8;
    private static final long HIDDEN_BIT = 1L << 52;
    private static final long UNIT = 1L << 59;

    /** By binary exponent. Filled as needed, since data spans few magnitudes. Threads that race only compute an entry twice. */
    private static final Scale[] SCALES = new Scale[4096];

    /** The four digit values of each number below 10^4, the first in the lowest byte. */
    private static final int[] FOURS = new int[10_000];

    static {
        for (int number = 1; number < FOURS.length; number++) {
            FOURS[number] = (FOURS[number / 10] >>> 8) | ((number % 10) << 24);
        }
    }

    private Digits() {}

    /** Plain from 0.00001 to below 1e16, and otherwise like 1.5e-7. Whole numbers have no point, and zero no sign. */
    public static int writeDouble(byte[] out, int at, double value) {
        double magnitude = Math.abs(value);

        out[at] = '-';
        int start = at + (int) (Double.doubleToRawLongBits(value + 0.0) >>> 63);
        return Math.rint(magnitude) == magnitude && magnitude < 1e16
                ? writeLong(out, start, (long) magnitude)
                : writeShortest(out, start, Double.doubleToRawLongBits(magnitude));
    }

    /** The value must not be negative. */
    public static int writeInt(byte[] out, int at, int value) {
        return writeLong(out, at, value);
    }

    /** The value must not be negative. */
    public static int writeLong(byte[] out, int at, long value) {
        if (value >= E8) {
            return writeLarge(out, at, value);
        }
        long digits = digitsOf(value);
        int leadingZeros = Long.numberOfTrailingZeros(digits | 1L << 56) >>> 3;
        Words.put(out, at, (digits | Words.ZEROS) >>> (8 * leadingZeros));
        return at + 8 - leadingZeros;
    }

    public static String text(double value) {
        byte[] out = new byte[ROOM];
        return new String(out, 0, writeDouble(out, 0, value), US_ASCII);
    }

    private static int writeLarge(byte[] out, int at, long value) {
        int end = writeLong(out, at, value / E8);
        Words.put(out, end, digitsOf(value % E8) | Words.ZEROS);
        return end + 8;
    }

    /** The eight digit values of a number below 10^8. */
    private static long digitsOf(long number) {
        int high = (int) ((number * 109_951_163) >>> 40); // number / 10^4
        return FOURS[high] | (long) FOURS[(int) number - 10_000 * high] << 32;
    }

    /**
     * The value is c 2^q. Scaled by 10^-k, the decimals that round to it span 1 to 10 units, so at most one of them is a
     * multiple of ten, and a digit shorter. One product shows which to take, unless it is a close call. Masks stand in
     * for branches, which would be mispredicted.
     */
    private static int writeShortest(byte[] out, int at, long bits) {
        int biased = (int) (bits >>> 52) & 0x7ff;
        Scale scale = SCALES[biased];
        long c = (bits & (HIDDEN_BIT - 1)) | HIDDEN_BIT;
        if (scale == null || c == HIDDEN_BIT) {
            return writeExactly(out, at, bits);
        }
        long factor = c << scale.shift;
        long middle = scale.middle(factor);
        long whole = Math.multiplyHigh(scale.high, factor) + (middle >>> 63);
        long tens = Math.multiplyHigh(whole, 0x199999999999999aL);
        // The last digit and the fraction in fixed point, then how far the multiples of ten lie outside the span.
        long units = (whole - 10 * tens) * UNIT + (middle << 1 >>> 5);
        long below = units - scale.halfSpan;
        long above = 10 * UNIT - units - scale.halfSpan;
        if (isClose(below) || isClose(above) || isClose((units & (UNIT - 1)) - UNIT / 2)) {
            return writeExactly(out, at, bits);
        }
        long nearest = (units + UNIT / 2) >>> 59 & ~((below | above) >> 63);
        long digits = 10 * (tens + (above >>> 63)) + nearest;
        long sixteen = (digits - E16) >> 63;
        return layOut(out, at, digits + (9 * digits & sixteen), scale.k + 17 + (int) sixteen);
    }

    private static boolean isClose(long distance) {
        return (distance + 8) >>> 4 == 0;
    }

    /** Giulietti's Schubfach method: the value and both ends of its span, in quarters of a unit, compared exactly. */
    private static int writeExactly(byte[] out, int at, long bits) {
        int biased = (int) (bits >>> 52);
        if (biased == 0x7ff) {
            throw new IllegalArgumentException("Only finite numbers can be written.");
        }
        long c = biased == 0 ? bits : (bits & (HIDDEN_BIT - 1)) | HIDDEN_BIT;
        // Below a power of two the doubles stand twice as close.
        int lopsided = c == HIDDEN_BIT && biased > 1 ? 1 : 0;
        int entry = biased == 0 ? 1 : biased + 2048 * lopsided;
        Scale scale = SCALES[entry];
        if (scale == null) {
            scale = Scale.of(Math.max(biased, 1) - 1075, lopsided);
            SCALES[entry] = scale;
        }
        // The ends belong to an even c only.
        long lower = scale.times(4 * c - 2 + lopsided) + (c & 1);
        long exact = scale.times(4 * c);
        long upper = scale.times(4 * c + 2) - (c & 1);
        long nearest = Math.max((exact + 1 + (exact >> 2 & 1)) >> 2, (lower + 3) >> 2);
        long digits = upper / 40 * 40 >= lower ? upper / 40 * 10 : nearest;
        int point = scale.k + 17;
        for (; digits < E16; digits *= 10) {
            point--;
        }
        return layOut(out, at, digits, point);
    }

    /** Writes 0.d × 10^point for 17 digits d, without their trailing zeros. */
    private static int layOut(byte[] out, int at, long digits, int point) {
        long first = Math.multiplyHigh(digits, 0x112e0be826d694b3L) >> 26; // digits / 10^9
        long rest = digits - first * (10 * E8);
        long second = (rest * 0xcccccccdL) >>> 35; // rest / 10
        int last = (int) (rest - 10 * second);
        long head = digitsOf(first);
        long tail = digitsOf(second);
        int zeros = (tail != 0 ? Long.numberOfLeadingZeros(tail) : 64 + Long.numberOfLeadingZeros(head)) >>> 3;
        int count = 17 - ((zeros + 1) & (last - 1) >> 31);
        head |= Words.ZEROS;
        tail |= Words.ZEROS;
        if (point <= 0 && point > -5) {
            int start = at + 2 - point;
            Words.put(out, at, Words.ZEROS - (('0' - '.') << 8));
            Words.put(out, start, head);
            Words.put(out, start + 8, tail);
            out[start + 16] = (byte) ('0' + last);
            return start + count;
        }
        boolean plain = point > 0 && point <= 16;
        int before = plain ? point : 1;
        Words.put(out, at, head);
        if (before < 8) {
            Words.put(out, at + before + 1, head >>> (8 * before));
            Words.put(out, at + 9, tail);
        } else {
            Words.put(out, at + 8, tail);
            Words.put(out, at + before + 1, tail >>> (8 * (before - 8)));
        }
        out[at + before] = '.';
        out[at + 17] = (byte) ('0' + last);
        return plain ? at + count + 1 : writeExponent(out, count == 1 ? at + 1 : at + count + 1, point - 1);
    }

    private static int writeExponent(byte[] out, int at, int exponent) {
        out[at] = 'e';
        out[at + 1] = '-';
        return writeLong(out, at + (exponent < 0 ? 2 : 1), Math.abs(exponent));
    }

    /** 2^q 10^-k = (high 2^63 + low) 2^(shift - 127), rounded up. Half of that, in fixed point, is halfSpan. */
    private record Scale(long high, long low, int shift, int k, long halfSpan) {
        static Scale of(int q, int lopsided) {
            int k = (int) Math.floor(q * Math.log10(2) + lopsided * Math.log10(0.75));
            BigInteger ten = BigInteger.TEN.pow(Math.abs(k));
            int log2 = k <= 0 ? ten.bitLength() - 1 : -ten.bitLength();
            BigInteger scaled = k <= 0
                    ? ten.shiftLeft(125 - log2)
                    : BigInteger.ONE.shiftLeft(125 - log2).divide(ten);
            BigInteger above = scaled.add(BigInteger.ONE);
            long high = above.shiftRight(63).longValue();
            int shift = q + log2 + 2;
            return new Scale(high, above.longValue() & Long.MAX_VALUE, shift, k, high >>> (6 - shift));
        }

        /** The first 63 bits of a product's fraction, under a carry into its whole part. */
        long middle(long factor) {
            return ((high * factor) >>> 1) + Math.multiplyHigh(low, factor);
        }

        /** The whole part of a product, made odd if anything was cut off, so that comparisons with it stay exact. */
        long times(long quarters) {
            long middle = middle(quarters << shift);
            long whole = Math.multiplyHigh(high, quarters << shift) + (middle >>> 63);
            return middle << 1 == 0 ? whole : whole | 1;
        }
    }
}
