package howdah.multiply;

import howdah.io.matrix.MatrixReader;
import howdah.io.matrix.Page;
import howdah.io.matrix.Shuffle;
import howdah.io.matrix.StoredMatrix;
import howdah.math.matrix.Block;
import howdah.math.matrix.Buffers;
import howdah.math.matrix.Cut;
import howdah.math.matrix.Grid;
import howdah.math.matrix.Sorter;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Mapper;

/** Cuts a share of A and of B into blocks, and sends each to every cell that needs it. */
final class ScatterMapper extends Mapper<IntWritable, NullWritable, BytesWritable, BytesWritable> {
    /** A cell's streams. B comes first, because the reducer holds it while A passes. */
    static final int B = 0;

    static final int A = 1;

    @Override
    protected void map(IntWritable number, NullWritable nothing, Context task) throws IOException {
        Factors factors = Factors.of(task);
        Cut cut = factors.plan().cut();
        int mappers = task.getConfiguration().getInt(MRJobConfig.NUM_MAPS, 1);
        Buffers buffers = Buffers.of(
                factors.run().memory(),
                (double) Math.max(factors.a().entries(), factors.b().entries()),
                mappers);
        Shuffle.Sender sender = new Shuffle.Sender(task, buffers.page());
        List<Page> ofA = factors.a().share(number.get(), mappers);
        scatter(factors.a(), ofA, buffers, new Grid(cut.rows(), cut.inner()), (row, inner, block) -> {
            for (int column = 0; column < cut.q(); column++) {
                sender.send(cut.number(row, column, inner), A, block);
            }
        });
        List<Page> ofB = factors.b().share(number.get(), mappers);
        scatter(factors.b(), ofB, buffers, new Grid(cut.inner(), cut.columns()), (inner, column, block) -> {
            for (int row = 0; row < cut.p(); row++) {
                sender.send(cut.number(row, column, inner), B, block);
            }
        });
    }

    /** Cuts many pages at once, so that even a fine grid gives few records. */
    private static void scatter(StoredMatrix matrix, List<Page> pages, Buffers buffers, Grid grid, Grid.Pieces sink)
            throws IOException {
        Block held = new Block();
        Sorter sorter = new Sorter();
        try (MatrixReader reader = new MatrixReader(matrix)) {
            for (int at = 0; at < pages.size(); at++) {
                held.append(reader.read(pages.get(at)));
                if (at == pages.size() - 1 || held.size() + pages.get(at + 1).entries() > buffers.run()) {
                    sorter.tidy(held);
                    grid.split(held, sink);
                    held.clear();
                }
            }
        }
    }
}
