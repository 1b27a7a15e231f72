package howdah.io.block;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import howdah.io.run.Damaged;
import howdah.io.run.LocalFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

class BlocksTest {
    private static final int MOST = 40_000;

    @Property(seed = "1", tries = 40)
    void blocksReadBackFromAnyBlocksStart(
            @ForAll @IntRange(max = MOST) int count, @ForAll @IntRange(max = 9) int padding) throws IOException {
        double[] values = new Random(count).doubles(count).toArray();
        java.nio.file.Path file = Files.createTempFile("blocks", null);
        long second;
        try (BlockWriter out = new BlockWriter(Files.newOutputStream(file))) {
            out.write(new byte[padding], 0, padding);
            out.endBlock();
            second = out.position();
            write(out, values);
            write(out, values);
        }
        FileSystem fs = FileSystem.getLocal(LocalFiles.use(new Configuration(false)));
        try (BlockReader in = BlockReader.open(fs, new Path(file.toUri()), second)) {
            assertThat(read(in)).isEqualTo(values);
            assertThat(read(in)).isEqualTo(values);
            assertThat(in.atEnd()).isTrue();
        } finally {
            Files.delete(file);
        }
    }

    @Property(seed = "1", tries = 200)
    void aFlippedBitOrALostTailIsNoticed(@ForAll @IntRange(max = 807) int at, @ForAll @IntRange(max = 7) int bit)
            throws IOException {
        ByteArrayOutputStream stream = new ByteArrayOutputStream();
        try (BlockWriter out = new BlockWriter(stream)) {
            write(out, new Random(1).doubles(100).toArray());
        }
        byte[] flipped = stream.toByteArray();
        flipped[at] ^= (byte) (1 << bit);

        assertThatThrownBy(() -> read(BlockReader.wrap(flipped, 0, flipped.length)))
                .isInstanceOf(Damaged.class);
        assertThatThrownBy(() -> read(BlockReader.wrap(stream.toByteArray(), 0, at)))
                .isInstanceOf(Damaged.class);
    }

    private static void write(BlockWriter out, double[] values) throws IOException {
        out.writeInt(values.length);
        out.write(values, 0, values.length);
        out.endBlock();
    }

    private static double[] read(BlockReader in) throws IOException {
        double[] values = new double[in.readCount(MOST)];
        in.read(values, 0, values.length);
        in.endBlock();
        return values;
    }
}
