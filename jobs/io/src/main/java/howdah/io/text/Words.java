package howdah.io.text;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Eight characters at a time in a long, the first in its lowest byte. */
final class Words {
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

    /** How many bytes come before the first one above 9. */
    static int countDigits(long values) {
        return Long.numberOfTrailingZeros(((values + 0x7676767676767676L) | values) & 0x8080808080808080L) >>> 3;
    }

    /** The number that the first 0 to 8 digit values spell: neighbours merge into pairs, then fours, then all. */
    static long numberOf(long values, int count) {
        int half = 32 - 4 * count;
        long pairs = (values << half << half) * (10 * 256 + 1) >>> 8 & 0x00ff00ff00ff00ffL;
        long fours = pairs * (100 * 65_536 + 1) >>> 16 & 0x0000ffff0000ffffL;
        return fours * (10_000L << 32 | 1) >>> 32;
    }

    /** The eight digit values of a number below 10^8. Each step divides every lane by a multiply and a shift. */
    static long digitsOf(long number) {
        long high = number * 109_951_163 >>> 40;
        long fours = (number << 32) - high * ((10_000L << 32) - 1);
        long hundreds = fours * 10_486 >>> 20 & 0x0000007f0000007fL;
        long pairs = (fours << 16) - hundreds * ((100 << 16) - 1);
        long tens = pairs * 103 >>> 10 & 0x000f000f000f000fL;
        return (pairs << 8) - tens * ((10 << 8) - 1);
    }
}
