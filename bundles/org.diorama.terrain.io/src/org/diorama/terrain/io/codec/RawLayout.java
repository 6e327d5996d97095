package org.diorama.terrain.io.codec;

import org.diorama.terrain.io.grid.GridSize;
import org.diorama.terrain.io.grid.SampleType;

/** The size and sample type of a raw file, which has no header to state them. */
record RawLayout(GridSize size, SampleType type) {}
