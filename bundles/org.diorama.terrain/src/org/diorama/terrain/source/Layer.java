package org.diorama.terrain.source;

import java.util.List;
import java.util.regex.Pattern;
import org.diorama.base.parameter.Values;

/**
 * One step in the making of a terrain. The maps that it stores are kept by its {@link TerrainSource}.
 *
 * @param id unique in its terrain, and unchanged by renaming and reordering. Files name entries after it.
 * @param values of its kind's parameters
 */
public record Layer(String id, String name, LayerKind kind, Values values) {
    private static final Pattern ID = Pattern.compile("[a-z0-9-]{1,64}");

    public Layer {
        if (!ID.matcher(id).matches()) {
            throw new IllegalArgumentException(
                    "a layer's id has 1 to 64 small letters, digits and hyphens, unlike '" + id + "'");
        }
    }

    public List<StoredMap> storedMaps() {
        return kind.storedChannels().stream()
                .map(channel -> new StoredMap(id, channel))
                .toList();
    }
}
