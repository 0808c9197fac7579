/** SQL over a database: its views, the chess functions, and the printing of a query's rows. */
package escaque.sql;
