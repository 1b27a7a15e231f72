package howdah.io.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumbersTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "0",
                "-7",
                "100000000",
                "9007199254740992",
                "1e16",
                "1.5e300",
                "0.1",
                "-0.30000000000000004",
                "12.5",
                "1234567.125",
                "12345678.5",
                "4503599627370495.5",
                "0.00001",
                "9.5e-6",
                "5e-324",
                "1e23",
                "1.7976931348623157e308",
                "2.2250738585072014e-308"
            })
    void writesEachLayout(String text) {
        assertThat(Digits.text(Double.parseDouble(text))).isEqualTo(text);
    }

    @Property(tries = 20_000, seed = "1")
    void writesTheNearestOfTheShortestDecimals(@ForAll long seed) {
        assertShortest(anyDouble(new Random(seed)));
    }

    @Test
    void writesPowersOfTwoAndTheirNeighbours() {
        for (double power = Double.MIN_VALUE; Double.isFinite(power); power *= 2) {
            assertShortest(power);
            assertShortest(Math.nextUp(power));
            assertShortest(Math.nextDown(power));
        }
    }

    @Property(seed = "1")
    void writesWholeNumbers(@ForAll long seed) {
        long value = (seed & Long.MAX_VALUE) >>> new Random(seed).nextInt(63);
        byte[] out = new byte[Digits.ROOM];
        assertEquals(Long.toString(value), new String(out, 0, Digits.writeLong(out, 0, value), UTF_8));
    }

    @Property(tries = 20_000, seed = "1")
    void readsWhatTheJdkReads(@ForAll long seed) {
        Random random = new Random(seed);
        double value = anyDouble(random);
        BigDecimal halfway = new BigDecimal(value).add(new BigDecimal(Math.ulp(value)).divide(BigDecimal.valueOf(2)));
        BigDecimal cut = halfway.round(new MathContext(1 + random.nextInt(24), RoundingMode.DOWN));
        for (String text : new String[] {Digits.text(value), cut.toString(), cut.toPlainString(), halfway.toString()}) {
            assertEquals(Double.parseDouble(text), read(text), 0, text);
        }
    }

    @ParameterizedTest
    @CsvSource({".5,0.5", "+3.,3", "-.62,-0.62", "1.5D+01,15", "2.8E2,280", "−4.5,-4.5", "007,7", "1e-999,0"})
    void readsEverySpelling(String text, double value) {
        assertThat(read(text)).isEqualTo(value);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "-", ".", "1e", "1e+", "--1", "1.2.3", "0x10", "1f", "12d4", "NaN", "Infinity", "1e999"})
    void readsNothingElse(String text) {
        assertThat(read(text)).isNaN();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "ann|ann",
                "-12.5|-12.5",
                "a,b|\"a,b\"",
                "5\" nail|\"5\"\" nail\"",
                "=1+1|\"'=1+1\"",
                "-2+3|\"'-2+3\"",
                "@a|\"'@a\"",
                "`#7`|\"#7\""
            })
    void writesIdsSoThatTheyStayText(String id, String written) {
        byte[] out = new byte[Cells.room(id.length())];
        assertThat(new String(out, 0, Cells.write(out, 0, id.getBytes(UTF_8), 0, id.length()), UTF_8))
                .isEqualTo(written);
    }

    private static double anyDouble(Random random) {
        double value =
                switch (random.nextInt(4)) {
                    case 0 -> Double.longBitsToDouble(random.nextLong());
                    case 1 -> (float) random.nextGaussian() * (1L << random.nextInt(63));
                    case 2 -> random.nextInt(2_000_000) / Math.pow(10, random.nextInt(9));
                    default -> random.nextGaussian() * Math.pow(10, random.nextInt(30) - 10);
                };
        return Double.isFinite(value) ? value : 1;
    }

    private static void assertShortest(double value) {
        BigDecimal exact = new BigDecimal(value);
        BigDecimal written = new BigDecimal(Digits.text(value)).stripTrailingZeros();
        assertEquals(value, Double.parseDouble(written.toString()), 0);
        BigDecimal nearest = exact.round(new MathContext(written.precision(), RoundingMode.HALF_EVEN));
        if (Double.parseDouble(nearest.toString()) == value) {
            assertThat(written).isEqualByComparingTo(nearest);
        }
        if (written.precision() > 1) {
            for (RoundingMode side : new RoundingMode[] {RoundingMode.UP, RoundingMode.DOWN}) {
                BigDecimal shorter = exact.round(new MathContext(written.precision() - 1, side));
                assertThat(Double.parseDouble(shorter.toString())).isNotEqualTo(value);
            }
        }
    }

    private static double read(String text) {
        byte[] line = (text + "\n").getBytes(UTF_8);
        double[] out = new double[1];
        byte[] padded = Arrays.copyOf(line, line.length + Decimals.SPARE);
        double value = Decimals.scan(padded, 0, (byte) '.', out, 0) == line.length - 1 ? out[0] : Double.NaN;
        if (Decimals.scanShort(padded, 0, '\n', out, 0) >= 0) {
            assertEquals(value, out[0], 0, text);
        }
        return value;
    }
}
