import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.concat_ws;
import static org.apache.spark.sql.functions.sum;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.mllib.linalg.Matrices;
import org.apache.spark.mllib.linalg.Matrix;
import org.apache.spark.mllib.linalg.distributed.BlockMatrix;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import scala.Tuple2;

/** Three ways to multiply on Spark. */
final class SparkMultiply {
    private static final int BLOCK = 1000;

    static void run(JavaSparkContext spark, Job job) throws IOException {
        switch (job.form.equals("best") ? (looksDense(job) ? "block" : "row") : job.form) {
            case "row" -> byRow(spark, job);
            case "join" -> byJoin(spark, job);
            case "block" -> byBlock(spark, job);
            default -> throw new IllegalArgumentException("unknown form " + job.form);
        }
    }

    /** Broadcasts B, shuffles A by row and multiplies row by row. B must fit in memory. */
    private static void byRow(JavaSparkContext spark, Job job) {
        int parts = 2 * job.threads;
        Broadcast<Triples.Csr> b = spark.broadcast(new Triples.Csr(spark.textFile(job.source + "/b.csv", parts)
                .mapPartitions(lines -> List.of(Triples.parse(lines, 1)).iterator())
                .collect()));
        spark.textFile(job.source + "/a.csv", parts)
                .mapPartitionsToPair(lines -> {
                    Triples[] batches = Triples.parse(lines, parts);
                    return IntStream.range(0, parts)
                            .mapToObj(i -> new Tuple2<>(i, batches[i]))
                            .iterator();
                })
                .partitionBy(new HashPartitioner(parts))
                .values()
                .mapPartitions(received -> {
                    List<Triples> batches = new ArrayList<>();
                    received.forEachRemaining(batches::add);
                    return multiply(new Triples.Csr(batches), b.value());
                })
                .saveAsTextFile(job.out);
    }

    /** The lines of each non-empty row of the product, one string per row. */
    private static Iterator<String> multiply(Triples.Csr a, Triples.Csr b) {
        double[] sums = new double[b.width];
        boolean[] seen = new boolean[b.width];
        int[] touched = new int[b.width];
        StringBuilder text = new StringBuilder();
        return IntStream.range(0, a.height)
                .mapToObj(row -> {
                    int count = 0;
                    for (int p = a.starts[row]; p < a.starts[row + 1]; p++) {
                        int inner = a.cols[p];
                        if (inner >= b.height) {
                            continue;
                        }
                        double factor = a.values[p];
                        for (int q = b.starts[inner], end = b.starts[inner + 1]; q < end; q++) {
                            int col = b.cols[q];
                            if (!seen[col]) {
                                seen[col] = true;
                                touched[count++] = col;
                            }
                            sums[col] += factor * b.values[q];
                        }
                    }
                    text.setLength(0);
                    for (int i = 0; i < count; i++) {
                        int col = touched[i];
                        if (sums[col] != 0) {
                            text.append('\n')
                                    .append(row)
                                    .append(',')
                                    .append(col)
                                    .append(',')
                                    .append(sums[col]);
                        }
                        sums[col] = 0;
                        seen[col] = false;
                    }
                    return text.isEmpty() ? "" : text.substring(1);
                })
                .filter(lines -> !lines.isEmpty())
                .iterator();
    }

    /** DataFrame join and groupBy. Partitioning A by row first makes the sum need no shuffle. */
    private static void byJoin(JavaSparkContext spark, Job job) {
        SparkSession sql = SparkSession.builder()
                .sparkContext(spark.sc())
                .config("spark.sql.adaptive.enabled", false)
                .getOrCreate();
        Dataset<Row> a = sql.read().schema("i int, k int, x double").csv(job.source + "/a.csv");
        Dataset<Row> b = sql.read().schema("k int, j int, y double").csv(job.source + "/b.csv");
        a.repartition(32 * job.threads, col("i"))
                .join(b.hint("broadcast"), "k")
                .groupBy("i", "j")
                .agg(sum(col("x").multiply(col("y"))).as("z"))
                .where("z != 0")
                .select(concat_ws(",", col("i"), col("j"), col("z")))
                .write()
                .mode("append")
                .text(job.out);
    }

    /** BlockMatrix on dense blocks, for dense operands only. */
    private static void byBlock(JavaSparkContext spark, Job job) {
        blocks(spark, job, "a.csv")
                .multiply(blocks(spark, job, "b.csv"))
                .toCoordinateMatrix()
                .entries()
                .toJavaRDD()
                .map(e -> e.i() + "," + e.j() + "," + e.value())
                .saveAsTextFile(job.out);
    }

    /** Fills zero-padded dense blocks while parsing, which beats CoordinateMatrix.toBlockMatrix. */
    private static BlockMatrix blocks(JavaSparkContext spark, Job job, String name) {
        JavaRDD<Tuple2<Tuple2<Object, Object>, Matrix>> blocks = spark.textFile(job.source + "/" + name, job.threads)
                .mapPartitionsToPair(lines -> {
                    Triples t = Triples.parse(lines, 1)[0];
                    Map<Tuple2<Object, Object>, double[]> found = new HashMap<>();
                    for (int i = 0; i < t.size; i++) {
                        double[] block = found.computeIfAbsent(
                                new Tuple2<>(t.rows[i] / BLOCK, t.cols[i] / BLOCK), key -> new double[BLOCK * BLOCK]);
                        block[t.cols[i] % BLOCK * BLOCK + t.rows[i] % BLOCK] += t.values[i];
                    }
                    return found.entrySet().stream()
                            .map(e -> new Tuple2<>(e.getKey(), e.getValue()))
                            .iterator();
                })
                .reduceByKey(
                        (x, y) -> {
                            Arrays.setAll(x, i -> x[i] + y[i]);
                            return x;
                        },
                        job.threads)
                .map(block -> new Tuple2<>(block._1(), Matrices.dense(BLOCK, BLOCK, block._2())));
        return new BlockMatrix(blocks.cache().rdd(), BLOCK, BLOCK);
    }

    /** Whether the first entries of A fill most of the rectangle that they span from the origin. */
    private static boolean looksDense(Job job) throws IOException {
        try (Stream<String> lines = Files.lines(Path.of(job.source, "a.csv"))) {
            Triples.Csr head =
                    new Triples.Csr(List.of(Triples.parse(lines.limit(BLOCK).iterator(), 1)));
            return head.cols.length == BLOCK && (long) head.height * head.width <= 2 * BLOCK;
        }
    }
}
