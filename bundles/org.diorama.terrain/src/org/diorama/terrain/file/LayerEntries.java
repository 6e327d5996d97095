package org.diorama.terrain.file;

import org.diorama.runtime.terrain.Tiling;
import org.diorama.runtime.terrain.file.TerrainArchive;
import org.diorama.terrain.source.StoredMap;

/** The names under which a terrain file and a draft store layers. */
final class LayerEntries {
    // These are keys in the properties. All but the first follow a layer's prefix.
    static final String LAYER = "layer";
    static final String ID = "id";
    static final String NAME = "name";
    static final String KIND = "kind";
    static final String TILES = "tiles";
    static final String VALUE = "value.";

    private LayerEntries() {}

    /** Returns the name of the entry that holds a tile of a layer's own map. */
    static String entryName(StoredMap key, Tiling tiling, int index) {
        return "layers/" + key.layer() + "/" + TerrainArchive.entryName(key.channel(), tiling, index);
    }
}
