package org.diorama.terrain;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.TerrainSource;

/** A copy of all that a person decides about a terrain, which shares no tile with it and compares by value. */
public record PlainTerrain(
        List<Object> settings, FloatBuffer heights, IntBuffer texels, Map<String, ByteBuffer> attachments) {
    public static PlainTerrain of(TerrainSource source) {
        return of(Composition.of(source).terrain());
    }

    public static PlainTerrain of(Terrain terrain) {
        Map<String, ByteBuffer> attachments = new HashMap<>();
        terrain.settings()
                .attachments()
                .forEach((name, bytes) -> attachments.put(name, ByteBuffer.wrap(bytes.clone())));
        return new PlainTerrain(
                List.of(
                        terrain.heights().tiling(),
                        terrain.heights().scale(),
                        terrain.textures().block(),
                        terrain.occlusion().inclination(),
                        terrain.templates(),
                        terrain.settings().doubleSampling(),
                        terrain.waters()),
                FloatBuffer.wrap(Fields.all(terrain.heights())),
                IntBuffer.wrap(Fields.all(terrain.textures())),
                attachments);
    }
}
