import org.apache.hadoop.fs.FileSystem;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/** Starts a local Spark on the loopback address and runs one job. */
public final class SparkPeer {
    public static void main(String[] args) throws Exception {
        Job job = new Job(args);
        SparkConf conf = new SparkConf()
                .setAppName("peer")
                .setMaster("local[" + job.threads + "]")
                .set("spark.driver.bindAddress", "127.0.0.1")
                .set("spark.driver.host", "127.0.0.1")
                .set("spark.ui.enabled", "false")
                .set("spark.driver.maxResultSize", "0")
                .set("spark.serializer", "org.apache.spark.serializer.KryoSerializer")
                .set("spark.kryoserializer.buffer.max", "1g")
                .set("spark.kryo.referenceTracking", "false")
                .set("spark.memory.fraction", "0.8")
                .set("spark.shuffle.compress", "false")
                .set("spark.broadcast.compress", "false")
                .set("spark.hadoop.validateOutputSpecs", "false")
                .set("spark.sql.warehouse.dir", job.scratch + "/warehouse");
        try (JavaSparkContext spark = new JavaSparkContext(conf)) {
            FileSystem.getLocal(spark.hadoopConfiguration()).setWriteChecksum(false);
            if (job.isKMeans()) {
                SparkKMeans.run(spark, job);
            } else {
                SparkMultiply.run(spark, job);
            }
        }
    }
}
