package org.diorama.runtime.terrain.file;

import org.diorama.base.InputException;

/** Brings the properties of an older terrain file or draft up to the current version as they are loaded. */
final class TerrainMigration {
    private TerrainMigration() {}

    /** Version 1 had three fixed channels and no layers. Its heights and its textures each become a layer. */
    static void upgrade(PropertiesText properties) throws InputException {
        if (properties.whole("version") < 2) {
            properties.put("channels", "heights textures shadows");
            addLayer(properties, "layer.0.", "sculpt", "Sculpted heights");
            addLayer(properties, "layer.1.", "paint", "Painted textures");
        }
    }

    private static void addLayer(PropertiesText properties, String prefix, String kind, String name) {
        properties.put(prefix + "id", kind);
        properties.put(prefix + "kind", kind);
        properties.put(prefix + "name", name);
        properties.put(prefix + "tiles", "0");
    }
}
