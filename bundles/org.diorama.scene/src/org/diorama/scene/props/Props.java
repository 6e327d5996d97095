package org.diorama.scene.props;

import java.util.List;
import java.util.Optional;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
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
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;

/** Questions about a model's plants and fences, and the making of new ones. */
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
        return terrainOf(node, compiled)
                .map(terrain -> terrain.landmarks().routes())
                .orElse(List.of());
    }

    /** Returns the templates of the terrain that holds a node. */
    public static List<Template> templatesOf(Node node, SceneGraph compiled) {
        return terrainOf(node, compiled).map(Terrain::templates).orElse(List.of());
    }

    /** Returns the terrain that holds a node, or that it is. */
    public static Optional<Terrain> terrainOf(Node node, SceneGraph compiled) {
        return holder(node, TerrainNode.class)
                .flatMap(terrain -> compiled.node(terrain.getId()))
                .map(SceneNode::content)
                .filter(TerrainObject.class::isInstance)
                .map(ground -> ((TerrainObject) ground).terrain());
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
        layer.setSeed(freeSeed(terrain));
        terrain.getChildren().add(layer);
        return layer;
    }

    /** Changes the copy of a layer or a species, so that its plants do not stand inside those of the original. */
    public static void setApart(EObject copy) {
        if (copy instanceof PropLayer layer) {
            holder(layer, TerrainNode.class).ifPresent(terrain -> layer.setSeed(freeSeed(terrain)));
        }
        if (copy instanceof PropLayer || copy instanceof Prop) {
            for (Prop species : Scenes.all(copy, Prop.class)) {
                species.getPatches().clear();
                species.getMoves().clear();
            }
        }
    }

    /** With equal seeds and spacings, two layers would grow on the very same places. */
    private static int freeSeed(TerrainNode terrain) {
        return Scenes.all(terrain, PropLayer.class).stream()
                        .mapToInt(other -> other.getSeed() + 1)
                        .max()
                        .orElse(0)
                % 1_000_000;
    }

    public static Prop addProp(PropLayer layer, MeshSource mesh) {
        Prop prop = Scenes.named(SceneFactory.eINSTANCE.createProp(), mesh.getName());
        prop.setMesh(mesh);
        PlantPresets.suit(prop, mesh);
        layer.getChildren().add(prop);
        return prop;
    }
}
