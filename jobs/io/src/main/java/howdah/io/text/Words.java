package howdah.io.text;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Eight characters at a time in a long, the first in its lowest byte. */
final class Words {
    static final long ONES = 0x0101010101010101L;

    /** Eight times the character 0. XOR turns digits into their values, and back. */
    static final long ZEROS = 0x3030303030303030L;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Words() {}

    static long get(byte[] bytes, int at) {
        return (long) LONGS.get(bytes, at);
    }

    static void put(byte[] bytes, int at, long word) {
        LONGS.set(bytes, at, word);
    }

    /** The place of the first byte with this value, or 8. */
    static int indexOf(long word, int value) {
        long differences = word ^ ONES * value;
        return Long.numberOfTrailingZeros((differences - ONES) & ~differences & ONES << 7) >>> 3;
    }

    /** The top bit of each byte above 9. Past one that is not ASCII, the answer may be wrong. */
    static long nonDigits(long values) {
        return ((values + 0x7676767676767676L) | values) & 0x8080808080808080L;
    }

    static int countDigits(long values) {
        return Long.numberOfTrailingZeros(nonDigits(values)) >>> 3;
    }

    /** The number that the first 1 to 8 digit values spell: neighbours merge into pairs, then fours, then all. */
    static long numberOf(long values, int count) {
        long pairs = (((values << (-8 * count)) * (10 * 256 + 1)) >>> 8) & 0x00ff00ff00ff00ffL;
        long fours = ((pairs * (100 * 65_536 + 1)) >>> 16) & 0x0000ffff0000ffffL;
        return (fours * ((10_000L << 32) + 1)) >>> 32;
    }
}
