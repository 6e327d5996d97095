package org.diorama.terrain.field;

import java.util.function.Supplier;

/**
 * All that a field may read about some samples of one tile. The arrays run row by row, and are made only if a field
 * asks.
 *
 * @param texels gives the paint
 * @param hidden gives the values of the layer's own {@link Channel#MASK}
 */
public record Site(GroundPatch patch, Supplier<int[]> texels, Supplier<int[]> hidden) {}
