/**
 * Plans tasks and runs them. A job is written once against {@link escaque.run.Runner}, and runs on
 * Spark or, if it is too small to repay Spark's start, on plain threads. Nothing here knows Spark.
 */
package escaque.run;
