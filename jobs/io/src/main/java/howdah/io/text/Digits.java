package howdah.io.text;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.math.BigInteger;

/**
 * Writes numbers straight into a buffer, with the fewest digits that read back as the same value. Each method returns
 * the position after the number. The digits are chosen by Giulietti's Schubfach method.
 */
public final class Digits {
    /** The bytes that a call may touch, from its position on. */
    public static final int ROOM = 32;

    private static final long E8 = 100_000_000L;
    private static final long E16 = E8 * E8;
    private static final long HIDDEN_BIT = 1L << 52;
    private static final int LEAST_K = -324;

    /** Filled as needed, since data spans few magnitudes. Threads that race only compute an entry twice. */
    private static final Power[] POWERS = new Power[617];

    private Digits() {}

    /** Plain from 0.00001 to below 1e16, and otherwise like 1.5e-7. Whole numbers have no point, and zero no sign. */
    public static int writeDouble(byte[] out, int at, double value) {
        double magnitude = Math.abs(value);
        long whole = (long) magnitude;
        out[at] = '-';
        int start = at + (int) (Double.doubleToRawLongBits(value + 0.0) >>> 63);
        return (double) whole == magnitude && whole < E16
                ? writeLong(out, start, whole)
                : writeShortest(out, start, Double.doubleToRawLongBits(magnitude));
    }

    /** The value must not be negative. */
    public static int writeInt(byte[] out, int at, int value) {
        return writeLong(out, at, value);
    }

    /** The value must not be negative. */
    public static int writeLong(byte[] out, int at, long value) {
        if (value >= E8) {
            int end = writeLong(out, at, value / E8);
            Words.put(out, end, Words.digitsOf(value % E8) | Words.ZEROS);
            return end + 8;
        }
        long digits = Words.digitsOf(value);
        int leadingZeros = Long.numberOfTrailingZeros(digits | 1L << 56) >>> 3;
        Words.put(out, at, (digits | Words.ZEROS) >>> 8 * leadingZeros);
        return at + 8 - leadingZeros;
    }

    public static String text(double value) {
        byte[] out = new byte[ROOM];
        return new String(out, 0, writeDouble(out, 0, value), US_ASCII);
    }

    /** The value is c 2^q. Scaled by 10^-k, the decimals that round to it span from 1 to 10 units. */
    private static int writeShortest(byte[] out, int at, long bits) {
        int biased = (int) (bits >>> 52);
        if (biased == 0x7ff) {
            throw new IllegalArgumentException("Only finite numbers can be written.");
        }
        long c = biased == 0 ? bits : (bits & (HIDDEN_BIT - 1)) | HIDDEN_BIT;
        int q = Math.max(biased, 1) - 1075;
        // Below a power of two the doubles stand twice as close. k = floor(log10(2^q)), or of 3/4 2^q there.
        int lopsided = c == HIDDEN_BIT && biased > 1 ? 1 : 0;
        int k = (q * 315_653 - lopsided * 131_008) >> 20;
        Power power = POWERS[k - LEAST_K];
        if (power == null) {
            power = Power.of(-k);
            POWERS[k - LEAST_K] = power;
        }
        // All three are in quarters of a unit. The ends belong to an even c only.
        int shift = q + power.log2 + 2;
        long lower = power.times((4 * c - 2 + lopsided) << shift) + (c & 1);
        long exact = power.times(4 * c << shift);
        long upper = power.times((4 * c + 2) << shift) - (c & 1);
        long nearest = (exact + 1 + (exact >> 2 & 1)) >> 2;
        nearest += (4 * nearest - lower) >>> 63;
        // At most one multiple of ten lies between the ends, and it is a digit shorter. Masks spare the branches.
        long round = upper / 40 * 10;
        long digits = round + ((nearest - round) & (4 * round - lower) >> 63);
        do {
            long tooShort = (digits - E16) >> 63;
            digits += 9 * digits & tooShort;
            k += (int) tooShort;
        } while (digits < E16);
        return layOut(out, at, digits, k + 17);
    }

    /** Writes 0.d × 10^point for 17 digits d, without their trailing zeros. */
    private static int layOut(byte[] out, int at, long digits, int point) {
        long first = digits / (10 * E8);
        long rest = digits - first * (10 * E8);
        long second = rest * 0xCCCCCCCDL >>> 35;
        int last = (int) (rest - 10 * second);
        long head = Words.digitsOf(first);
        long tail = Words.digitsOf(second);
        int tailZeros = Long.numberOfLeadingZeros(tail) >>> 3;
        int zeros = tailZeros + (tailZeros >>> 3) * (Long.numberOfLeadingZeros(head) >>> 3);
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
            Words.put(out, at + before + 1, head >>> 8 * before);
            Words.put(out, at + 9, tail);
        } else {
            Words.put(out, at + 8, tail);
            Words.put(out, at + before + 1, tail >>> 8 * (before - 8));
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

    /** A power of ten, rounded up to 126 bits in two halves, and the floor of its binary logarithm. */
    private record Power(long high, long low, int log2) {
        static Power of(int exponent) {
            BigInteger ten = BigInteger.TEN.pow(Math.abs(exponent));
            int log2 = exponent >= 0 ? ten.bitLength() - 1 : -ten.bitLength();
            BigInteger scaled = exponent >= 0
                    ? ten.shiftLeft(125 - log2)
                    : BigInteger.ONE.shiftLeft(125 - log2).divide(ten);
            BigInteger above = scaled.add(BigInteger.ONE);
            return new Power(above.shiftRight(63).longValue(), above.longValue() & Long.MAX_VALUE, log2);
        }

        /** The product over 2^127, made odd if anything was cut off, so that comparisons with it stay exact. */
        long times(long factor) {
            long middle = (high * factor >>> 1) + Math.multiplyHigh(low, factor);
            long whole = Math.multiplyHigh(high, factor) + (middle >>> 63);
            return whole | -(middle & Long.MAX_VALUE) >>> 63;
        }
    }
}
