package org.diorama.runtime.level;

import org.diorama.runtime.terrain.Terrain;

/** Gives the engines' libraries the maps behind a level's ground. */
public interface OfTerrain {
    Terrain terrain();
}
