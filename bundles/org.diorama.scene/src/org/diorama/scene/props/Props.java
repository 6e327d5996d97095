package org.diorama.scene.props;

import java.util.List;
import java.util.Optional;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.TerrainObject;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Fence;
import org.diorama.model.scene.FenceSide;
import org.diorama.model.scene.FenceStretches;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Prop;
import org.diorama.model.scene.PropLayer;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.TerrainNode;
import org.diorama.runtime.terrain.Route;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;

/** Questions about a model's props, and the making of new ones. */
public final class Props {
    private Props() {}

    /** Returns the object itself if it is of the type, or else its nearest such ancestor. */
    public static <T> Optional<T> holder(@Nullable EObject object, Class<T> type) {
        if (object == null) {
            return Optional.empty();
        }
        return type.isInstance(object) ? Optional.of(type.cast(object)) : holder(object.eContainer(), type);
    }

    /** Returns the roads, rivers and lines of the terrain that holds a node. */
    public static List<Route> routesOf(Node node, SceneGraph compiled) {
        return holder(node, TerrainNode.class)
                .flatMap(terrain -> compiled.node(terrain.getId()))
                .map(found -> found.content() instanceof TerrainObject ground
                        ? ground.terrain().landmarks().routes()
                        : List.<Route>of())
                .orElse(List.of());
    }

    /** Puts a fence along a route: on a plain line, and beside anything that has a width. */
    public static void follow(Fence fence, Route route) {
        fence.setLine(route.id());
        boolean isPlain = route.course().stations().get(0).width() == 0;
        if (isPlain || fence.getSide() == FenceSide.MIDDLE && fence.getStretches() == FenceStretches.GROUND) {
            fence.setSide(isPlain ? FenceSide.MIDDLE : FenceSide.RIGHT);
        }
    }

    public static PropLayer addLayer(TerrainNode terrain, String name) {
        PropLayer layer = Scenes.named(SceneFactory.eINSTANCE.createPropLayer(), name);
        terrain.getChildren().add(layer);
        return layer;
    }

    public static Prop addProp(PropLayer layer, MeshSource mesh) {
        Prop prop = Scenes.named(SceneFactory.eINSTANCE.createProp(), mesh.getName());
        prop.setMesh(mesh);
        layer.getChildren().add(prop);
        return prop;
    }
}
