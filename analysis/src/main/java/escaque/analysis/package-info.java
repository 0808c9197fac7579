/** Pure functions of one game. Nothing here knows of Spark, Hadoop or files. */
package escaque.analysis;
