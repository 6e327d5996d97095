package org.diorama.scene.ui.add;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.diorama.assets.image.ImageFiles;
import org.diorama.assets.sound.SoundFiles;
import org.diorama.base.Bounds;
import org.diorama.base.RelativePaths;
import org.diorama.base.SafeFiles;
import org.diorama.base.tick.Workers;
import org.diorama.gltf.MeshFiles;
import org.diorama.graph.Picker;
import org.diorama.graph.Ray;
import org.diorama.graph.RayHit;
import org.diorama.graph.SceneGraph;
import org.diorama.model.SceneFile;
import org.diorama.model.SceneSnapshot;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.FileMesh;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.SceneMaterial;
import org.diorama.scene.edit.DroppedImages;
import org.diorama.scene.edit.Insertion;
import org.diorama.scene.edit.InsertionPoint;
import org.diorama.scene.edit.LightAdditions;
import org.diorama.scene.edit.MeshAdditions;
import org.diorama.scene.edit.Unpacking;
import org.diorama.scene.place.Pieces;
import org.diorama.scene.ui.document.OpenPrefabs;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.UiThread;
import org.diorama.ui.WorkspaceFiles;
import org.diorama.viewport.Viewport;
import org.eclipse.core.resources.IResource;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.graphics.Point;

/** Brings files that are chosen or dropped into a scene. Whatever must be read first is read in a job. */
public final class FileAdditions {
    /** Where something is dropped. A look goes to what the ray hits, and a new node stands on the floor. */
    private record Aim(Ray ray, Optional<RayHit> hit, Optional<RayHit> floor) {}

    public static final String DRAWING = "svg";

    /** The kinds of file that can be planted or laid along a line: meshes and prefabs. */
    public static final List<String> SHAPES = Stream.concat(
                    MeshFiles.EXTENSIONS.stream(), Stream.of(SceneFile.EXTENSION))
            .toList();

    public static final String PANORAMA = "hdr";

    private final Additions additions;
    private final SceneDocument document;
    private final Viewport viewer;

    public FileAdditions(Additions additions) {
        this.additions = additions;
        document = additions.document();
        viewer = additions.viewer();
    }

    /** Adds files that were dropped at a place in the viewport. */
    public void drop(List<Path> files, Point place) {
        pick(place, aim -> {
            FileAdditions aimed = new FileAdditions(additions.along(aim.ray, aim.floor));
            files.forEach(file -> aimed.add(file, drawn(aim.hit), Optional.of(aim.ray)));
        });
    }

    /** Adds files that were dropped on a row of the Outline: under its node, or as that node's texture. */
    public void drop(List<Path> files, Optional<Node> row) {
        FileAdditions aimed = new FileAdditions(row.map(additions::under).orElse(additions));
        Optional<Drawn> target = row.filter(Drawn.class::isInstance).map(Drawn.class::cast);
        files.forEach(file -> aimed.add(file, target, Optional.empty()));
    }

    /** Assigns a material of the scene to the object at a place in the viewport. */
    public void drop(SceneMaterial material, Point place) {
        pick(
                place,
                aim -> drawn(aim.hit)
                        .ifPresent(node -> document.edit("Set Material", () -> node.setMaterial(material))));
    }

    public void addMesh(Path file) {
        additions.add("Mesh", insertion -> MeshAdditions.meshFile(insertion, file));
    }

    public void addPrefab(Path file) {
        additions.add("Prefab", insertion -> Pieces.add(insertion, document.file(), file));
    }

    public void addDrawing(Path file) {
        additions.add("SVG Drawing", insertion -> MeshAdditions.drawing(insertion, file));
    }

    /** In an empty scene the terrain starts at the origin. In another, its middle lies where the user points. */
    public void addTerrain(Path file) {
        if (document.compiled().runtime().objects().isEmpty()) {
            additions.add("Terrain", insertion -> MeshAdditions.terrain(insertion, file));
            return;
        }
        InsertionPoint point = additions.insertion().point();
        afterReading(
                file.getFileName().toString(),
                progress -> TerrainFile.read(file, progress),
                terrain -> additions.add(
                        "Terrain",
                        new Insertion(document.scene(), document.folder(), List.of(), point),
                        insertion -> MeshAdditions.centredTerrain(insertion, file, terrain)));
    }

    /** Adds a species of the user's own. A new layer for it gets a spacing that has room for it. */
    public void addSpecies(Function<Insertion, MeshSource> mesh) {
        measure(mesh, size -> additions.addProp(mesh, size));
    }

    /** Reads the mesh that an operation would give, and hands over its bounds. */
    public void measure(Function<Insertion, MeshSource> mesh, Consumer<Bounds> then) {
        Path file = document.file();
        MeshSource copy = EcoreUtil.copy(
                mesh.apply(new Insertion(Scenes.empty(), document.folder(), List.of(), InsertionPoint.ORIGIN)));
        Map<Path, SceneSnapshot> open = OpenPrefabs.besides(file);
        afterReading(copy.getName(), progress -> Pieces.boundsOf(copy, file, open, progress), then);
    }

    /** Returns the selected nodes that show a whole mesh file. */
    public List<MeshNode> unpackable() {
        return document.selected(MeshNode.class).stream()
                .filter(Unpacking::suits)
                .toList();
    }

    /** Gives each of the {@link #unpackable} nodes its file's hierarchy and materials. */
    public void unpackSelection() {
        unpackable().forEach(node -> unpack(node, "Unpack", (unpacking, result) -> result));
    }

    private void add(Path file, Optional<Drawn> target, Optional<Ray> ray) {
        String extension = SafeFiles.extension(file);
        if (extension.equals(TerrainFile.EXTENSION)) {
            addTerrain(file);
        } else if (SHAPES.contains(extension) && additions.isPaintingProps()) {
            addSpecies(insertion -> insertion.fileMesh(file));
        } else if (MeshFiles.EXTENSIONS.contains(extension)) {
            addMesh(file);
        } else if (extension.equals(SceneFile.EXTENSION)) {
            addPrefab(file);
        } else if (ImageFiles.EXTENSIONS.contains(extension)) {
            addTexture(file, target, ray);
        } else if (extension.equals(DRAWING)) {
            addDrawing(file);
        } else if (SoundFiles.EXTENSIONS.contains(extension)) {
            document.addSound(file, 0);
        } else if (extension.equals(PANORAMA)) {
            additions.add("Panorama", insertion -> LightAdditions.panorama(insertion, file));
        } else {
            MessageDialog.openInformation(
                    viewer.getControl().getShell(),
                    "Cannot add " + file.getFileName(),
                    "A scene takes .terrain and .diorama files, meshes (" + String.join(", ", MeshFiles.EXTENSIONS)
                            + "), drawings ("
                            + DRAWING + "), textures ("
                            + String.join(", ", ImageFiles.EXTENSIONS) + "), sounds ("
                            + String.join(", ", SoundFiles.EXTENSIONS) + ") and panoramas (" + PANORAMA
                            + "). To use a height map, import it first with File > Import > Diorama > Terrain.");
        }
    }

    /** A node that shows a file's own materials is unpacked first, so that only the part under the mouse changes. */
    private void addTexture(Path file, Optional<Drawn> aimedAt, Optional<Ray> ray) {
        Drawn node = aimedAt.orElse(null);
        if (ray.isPresent() && node != null && node.getMaterial() == null && Unpacking.suits(node)) {
            unpack(node, "Add Texture", (unpacking, result) -> {
                Node target = unpacking.partOn(ray.get()).map(Node.class::cast).orElse(result);
                applyImage(target instanceof Drawn part ? part : null, file);
                return target;
            });
            return;
        }
        additions.add("Texture", insertion -> {
            SceneMaterial material = applyImage(node, file);
            return node == null ? material : node;
        });
    }

    private SceneMaterial applyImage(@Nullable Drawn node, Path file) {
        return DroppedImages.apply(
                document.scene(), node, SafeFiles.stem(file), RelativePaths.from(document.folder(), file));
    }

    /** @param then runs in the same edit, and returns what is to be selected */
    private void unpack(Drawn node, String label, BiFunction<Unpacking, Node, Node> then) {
        FileMesh mesh = (FileMesh) node.getMesh();
        Path folder = document.folder();
        String path = mesh.getFile();
        String variant = node.getVariant();
        Jobs.Work<Unpacking> reading = progress -> {
            Path file = RelativePaths.find(folder, path);
            Unpacking unpacking = new Unpacking(file, variant, progress);
            WorkspaceFiles.refreshFolder(Unpacking.imageFolder(file), IResource.DEPTH_ONE);
            return unpacking;
        };
        afterReading(path, reading, unpacking -> {
            if (EcoreUtil.isAncestor(document.scene(), node) && node.getMesh() == mesh) {
                document.create(
                        label,
                        () -> List.of(
                                then.apply(unpacking, unpacking.apply(document.scene(), node, document.folder()))));
            }
        });
    }

    private <T> void afterReading(String name, Jobs.Work<T> work, Consumer<T> then) {
        Jobs.run("Reading " + name, work)
                .thenAccept(result -> {
                    if (!viewer.getControl().isDisposed()) {
                        then.accept(result);
                    }
                })
                .exceptionally(failure -> {
                    Errors.show("Cannot use " + name, failure);
                    return null;
                });
    }

    private Optional<Drawn> drawn(Optional<RayHit> hit) {
        return hit.flatMap(at -> document.entered().find(at.objectId()))
                .filter(Drawn.class::isInstance)
                .map(Drawn.class::cast);
    }

    private void pick(Point place, Consumer<Aim> then) {
        Point size = viewer.getControl().getSize();
        Ray ray = viewer.viewpoint().ray(place.x, place.y, size.x, size.y);
        SceneGraph scene = document.compiled().runtime();
        double time = document.playback().time();
        CompletableFuture.supplyAsync(
                        () -> new Aim(ray, Picker.pick(scene, time, ray), Picker.pickFloor(scene, time, ray)),
                        Workers.INTERACTIVE)
                .thenAccept(aim -> UiThread.EXECUTOR.execute(() -> {
                    if (!viewer.getControl().isDisposed()) {
                        then.accept(aim);
                    }
                }));
    }
}
