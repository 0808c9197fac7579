/** Opening names, found from positions and never from tags. */
package escaque.analysis.opening;
