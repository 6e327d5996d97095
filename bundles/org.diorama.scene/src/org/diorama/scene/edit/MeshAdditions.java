package org.diorama.scene.edit;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.diorama.base.SafeFiles;
import org.diorama.base.Vec3;
import org.diorama.graph.SceneGraph;
import org.diorama.model.Features;
import org.diorama.model.Scenes;
import org.diorama.model.scene.ExtrudedMesh;
import org.diorama.model.scene.Fence;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.PlantKind;
import org.diorama.model.scene.PlantMesh;
import org.diorama.model.scene.Prop;
import org.diorama.model.scene.PropLayer;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ShapeKind;
import org.diorama.model.scene.SvgMesh;
import org.diorama.model.scene.TerrainNode;
import org.diorama.runtime.terrain.Route;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.props.PlantPresets;
import org.diorama.scene.props.Props;
import org.joml.Vector3d;

/** Adds meshes, terrains and plants to a scene. */
public final class MeshAdditions {
    private static final SceneFactory FACTORY = SceneFactory.eINSTANCE;

    private MeshAdditions() {}

    /** Adds a shape with a mesh of its own, resting on the insertion point. */
    public static MeshNode shape(Insertion insertion, String name, ShapeKind shape) {
        boolean flat = shape == ShapeKind.PLANE;
        MeshSource mesh = SceneParts.addShape(
                insertion.scene(), insertion.uniqueName(name + " mesh"), shape, flat ? new Vec3(10, 1, 10) : Vec3.ONE);
        return meshNode(insertion, mesh, name, flat ? 0 : 0.5);
    }

    public static MeshNode meshFile(Insertion insertion, Path file) {
        MeshSource mesh = insertion.fileMesh(file);
        return meshNode(insertion, mesh, mesh.getName(), 0);
    }

    /** Adds a text with a mesh of its own, standing on the insertion point. */
    public static MeshNode text(Insertion insertion) {
        return extruded(insertion, FACTORY.createTextMesh(), "Text");
    }

    public static MeshNode drawing(Insertion insertion, Path svgFile) {
        SvgMesh mesh = FACTORY.createSvgMesh();
        mesh.setDrawing(insertion.storedPath(svgFile));
        return extruded(insertion, mesh, SafeFiles.stem(svgFile));
    }

    private static MeshNode extruded(Insertion insertion, ExtrudedMesh mesh, String name) {
        insertion.scene().getMeshes().add(Scenes.named(mesh, insertion.uniqueName(name + " mesh")));
        return meshNode(insertion, mesh, name, 0);
    }

    /** Adds a built-in plant to a scene's meshes, with a seed that no other of its kind has. */
    public static PlantMesh plantMesh(Scene scene, PlantKind kind) {
        PlantMesh mesh = Scenes.named(
                FACTORY.createPlantMesh(), SceneEdits.uniqueName(scene, Features.capitalised(kind.getLiteral())));
        mesh.setKind(kind);
        mesh.setSeed(1
                + scene.getMeshes().stream()
                        .mapToInt(other ->
                                other instanceof PlantMesh plant && plant.getKind() == kind ? plant.getSeed() : 0)
                        .max()
                        .orElse(0));
        scene.getMeshes().add(mesh);
        return mesh;
    }

    /** Adds a terrain that starts at the origin. */
    public static TerrainNode terrain(Insertion insertion, Path file) {
        TerrainNode node = insertion.add(FACTORY.createTerrainNode(), SafeFiles.stem(file));
        node.setFile(insertion.storedPath(file));
        return node;
    }

    /** Adds a terrain so that the middle of its surface lies at the insertion point. */
    public static TerrainNode centredTerrain(Insertion insertion, Path file, Terrain content) {
        Vector3d middle = content.heights().bounds().centre();
        middle.y = content.heights().heightAt(middle.x, middle.z);
        Vec3 point = insertion.point().position();
        TerrainNode node = terrain(insertion, file);
        node.setPosition(InsertionPoint.toDecimetres(middle.negate().add(point.x(), point.y(), point.z())));
        return node;
    }

    /** Returns the terrain that would get new plants: the one that the selection is in, or else the scene's first. */
    public static Optional<TerrainNode> terrainForProps(Insertion insertion) {
        return selectedTerrain(insertion)
                .or(() -> Scenes.all(insertion.scene(), TerrainNode.class).stream()
                        .findFirst());
    }

    /** Adds an empty layer to the {@link #terrainForProps}, which must exist. */
    public static PropLayer propLayer(Insertion insertion) {
        return Props.addLayer(terrainForProps(insertion).orElseThrow(), insertion.uniqueName("Plants"));
    }

    /**
     * Adds a species, with the material of a node that shows the same mesh, and returns its layer. That is the selected
     * one, unless the plant is a built-in one and the layer has only other sorts. Otherwise it is a new one.
     */
    public static PropLayer prop(Insertion insertion, MeshSource mesh, SceneGraph compiled) {
        String sort = PlantPresets.layerName(mesh);
        PropLayer layer = Props.holder(insertion.firstSelected(), PropLayer.class)
                .filter(known -> !(mesh instanceof PlantMesh)
                        || known.getChildren().isEmpty()
                        || Scenes.all(known, Prop.class).stream()
                                .anyMatch(other -> other.getMesh() instanceof PlantMesh plant
                                        && PlantPresets.layerName(plant).equals(sort)))
                .orElseGet(() -> Props.addLayer(terrainForProps(insertion).orElseThrow(), insertion.uniqueName(sort)));
        if (layer.getChildren().isEmpty() && layer.getRules().isEmpty() && layer.getDensity() == 0) {
            PlantPresets.suit(layer, mesh, Props.templatesOf(layer, compiled));
        }
        Prop prop = Props.addProp(layer, mesh);
        Scenes.all(insertion.scene(), MeshNode.class).stream()
                .filter(node -> node.getMesh() == mesh)
                .findFirst()
                .ifPresent(model -> prop.setMaterial(model.getMaterial()));
        return layer;
    }

    /**
     * Adds a fence to the {@link #terrainForProps}, which must exist: along its last plain line that has none, or else
     * its last road.
     */
    public static Fence fence(Insertion insertion, MeshSource mesh, SceneGraph compiled) {
        TerrainNode terrain = terrainForProps(insertion).orElseThrow();
        Fence fence = Scenes.named(FACTORY.createFence(), insertion.uniqueName("Fence"));
        fence.setMesh(mesh);
        terrain.getChildren().add(fence);
        Set<String> fenced = Scenes.all(insertion.scene(), Fence.class).stream()
                .map(Fence::getLine)
                .collect(Collectors.toSet());
        Comparator<Route> fitness = Comparator.<Route, Boolean>comparing(
                        route -> route.use() == Route.Use.LINE && !fenced.contains(route.id()))
                .thenComparing(Route::isRoad);
        Props.routesOf(fence, compiled).stream()
                .sorted(fitness)
                .reduce((worse, better) -> better)
                .ifPresent(route -> Props.follow(fence, route));
        return fence;
    }

    private static Optional<TerrainNode> selectedTerrain(Insertion insertion) {
        return Props.holder(insertion.firstSelected(), TerrainNode.class);
    }

    /** Unlike other nodes, a mesh node may have the same name as its mesh. */
    private static MeshNode meshNode(Insertion insertion, MeshSource mesh, String name, double height) {
        boolean isTaken = Scenes.all(insertion.scene(), Node.class).stream()
                .anyMatch(other -> other.getName().equals(name));
        MeshNode node = insertion.addAtPoint(FACTORY.createMeshNode(), name, height);
        if (!isTaken) {
            node.setName(name);
        }
        node.setMesh(mesh);
        return node;
    }
}
