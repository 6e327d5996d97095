package org.diorama.terrain.layer;

import java.util.List;
import org.diorama.terrain.source.LayerKind;
import org.diorama.terrain.source.MapLayerKind;

/** The kinds of layer that a terrain file may name. */
public final class LayerKinds {
    public static final List<LayerKind> ALL = List.of(MapLayerKind.SCULPT, MapLayerKind.PAINT, MapLayerKind.VOIDS);

    private LayerKinds() {}
}
