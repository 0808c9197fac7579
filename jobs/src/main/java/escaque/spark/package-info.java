/** Spark and Hadoop set up to need no set-up, and to stay quiet. */
package escaque.spark;
