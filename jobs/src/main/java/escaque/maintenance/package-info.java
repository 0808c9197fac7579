/**
 * Keeps a database current and sound: upgrades, verification, and the changes to its sources that
 * imports and removals share. Commands open a database through {@link
 * escaque.maintenance.Databases}.
 */
package escaque.maintenance;
