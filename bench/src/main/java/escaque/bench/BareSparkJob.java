package escaque.bench;

import org.apache.spark.sql.SparkSession;

/** The least that a Spark SQL job can do: it writes 1,000 rows to a folder and groups them. */
public final class BareSparkJob {
  private BareSparkJob() {}

  public static void main(String[] args) {
    SparkSession spark =
        SparkSession.builder()
            .master("local[*]")
            .config("spark.ui.enabled", "false")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.driver.bindAddress", "127.0.0.1")
            .getOrCreate();
    spark.range(1000).selectExpr("id", "id % 10 AS digit").write().parquet(args[0]);
    spark.read().parquet(args[0]).groupBy("digit").count().show();
    spark.stop();
  }
}
