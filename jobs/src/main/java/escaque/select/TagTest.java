package escaque.select;

/** A test of tags, which a game passes if any of its copies does. */
interface TagTest extends RowTest {}
