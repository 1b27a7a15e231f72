import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.ml.clustering.KMeansAggregator;
import org.apache.spark.ml.feature.Instance;
import org.apache.spark.ml.feature.InstanceBlock;
import org.apache.spark.ml.linalg.BLAS;
import org.apache.spark.ml.linalg.DenseMatrix;
import org.apache.spark.ml.linalg.DenseVector;
import scala.Tuple2;

/** The faster of MLlib's two k-means solvers, started from init.csv. */
final class SparkKMeans {
    private static final long BLOCK_BYTES = 1 << 20; // Spark's default

    static void run(JavaSparkContext spark, Job job) throws IOException {
        double[][] init = job.readInit();
        JavaRDD<double[]> points = spark.textFile(job.source + "/points.csv", job.threads)
                .coalesce(job.threads)
                .map(Job::parse);
        job.writeCentroids(byBlock(points, init));
    }

    /** The GEMM solver. Its estimator takes no initial model, so this drives its aggregator. */
    private static double[][] byBlock(JavaRDD<double[]> points, double[][] init) {
        int k = init.length;
        int width = init[0].length;
        JavaRDD<Instance> instances = points.map(DenseVector::new).map(p -> new Instance(BLAS.dot(p, p), 1, p));
        JavaRDD<InstanceBlock> blocks = InstanceBlock.blokifyWithMaxMemUsage(instances.rdd(), BLOCK_BYTES)
                .toJavaRDD()
                .cache();
        blocks.count();
        double[][] centroids = init.clone();
        for (int iteration = 0; iteration < Job.ITERATIONS; iteration++) {
            double[] flat =
                    Arrays.stream(centroids).flatMapToDouble(Arrays::stream).toArray();
            List<Tuple2<DenseVector, DenseMatrix>> partials = blocks.mapPartitions(part -> {
                        var aggregator =
                                new KMeansAggregator(new DenseMatrix(k, width, flat, true), k, width, "euclidean");
                        part.forEachRemaining(aggregator::add);
                        return List.of(new Tuple2<>(aggregator.weightSumVec(), aggregator.sumMat()))
                                .iterator();
                    })
                    .collect();
            for (int c = 0; c < k; c++) {
                double count = 0;
                double[] sum = new double[width];
                for (var partial : partials) {
                    count += partial._1().apply(c);
                    for (int d = 0; d < width; d++) {
                        sum[d] += partial._2().apply(c, d);
                    }
                }
                if (count > 0) {
                    BLAS.scal(1 / count, new DenseVector(sum));
                    centroids[c] = sum;
                }
            }
        }
        return centroids;
    }
}
