package org.diorama.scene.ui.editor;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.base.RelativePaths;
import org.diorama.base.SafeFiles;
import org.diorama.base.Vec3;
import org.diorama.base.tick.Workers;
import org.diorama.gltf.MeshFiles;
import org.diorama.graph.Hit;
import org.diorama.graph.Picker;
import org.diorama.graph.Ray;
import org.diorama.graph.RuntimeScene;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.Environment;
import org.diorama.model.scene.EnvironmentSource;
import org.diorama.model.scene.FileMesh;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.SceneMaterial;
import org.diorama.model.scene.TerrainNode;
import org.diorama.runtime.terrain.file.TerrainFile;
import org.diorama.scene.edit.DroppedImages;
import org.diorama.scene.edit.Unpacking;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.UiThread;
import org.diorama.viewport.SceneViewer;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.FileDialog;
import org.joml.Vector3d;

/** Adds files that are chosen or dropped. */
final class FileAdditions {
    private static final List<String> IMAGES = List.of("png", "jpg", "jpeg");
    private static final String PANORAMA = "hdr";

    private final SceneDocument document;
    private final SceneViewer viewer;
    private final Additions additions;
    private final PropAdditions props;

    FileAdditions(SceneDocument document, SceneViewer viewer, Additions additions, PropAdditions props) {
        this.document = document;
        this.viewer = viewer;
        this.additions = additions;
        this.props = props;
    }

    /** @param place in the viewport */
    void drop(List<Path> files, Point place) {
        pick(
                place,
                (ray, hit) -> additions.placement().along(ray, hit, () -> files.forEach(file -> add(file, ray, hit))));
    }

    /** Gives a material of the scene to the object at that place in the viewport. */
    void drop(SceneMaterial material, Point place) {
        pick(
                place,
                (ray, hit) -> drawn(hit)
                        .ifPresent(node -> document.history().edit("Set Material", () -> node.setMaterial(material))));
    }

    private Optional<Drawn> drawn(Optional<Hit> hit) {
        return hit.flatMap(at -> Scenes.find(document.scene(), at.objectId()))
                .filter(Drawn.class::isInstance)
                .map(Drawn.class::cast);
    }

    private void pick(Point place, BiConsumer<Ray, Optional<Hit>> then) {
        Point size = viewer.getControl().getSize();
        Ray ray = viewer.viewpoint().ray(place.x, place.y, size.x, size.y);
        RuntimeScene scene = document.compiled().runtime();
        double time = document.playback().time();
        CompletableFuture.supplyAsync(() -> Picker.pick(scene, time, ray), Workers.INTERACTIVE)
                .thenAccept(hit -> UiThread.EXECUTOR.execute(() -> {
                    if (!viewer.getControl().isDisposed()) {
                        then.accept(ray, hit);
                    }
                }));
    }

    void choose(List<String> extensions, Consumer<Path> chosen) {
        FileDialog dialog = new FileDialog(viewer.getControl().getShell(), SWT.OPEN | SWT.MULTI);
        dialog.setText("Add to the Scene");
        dialog.setFilterPath(document.folder().toString());
        dialog.setFilterExtensions(
                new String[] {extensions.stream().map(kind -> "*." + kind).collect(Collectors.joining(";"))});
        if (dialog.open() != null) {
            Stream.of(dialog.getFileNames())
                    .map(Path.of(dialog.getFilterPath())::resolve)
                    .forEach(chosen);
        }
    }

    void addMesh(Path file) {
        additions.add("Mesh", () -> {
            MeshSource mesh = additions.fileMesh(file);
            return additions.meshNode(mesh, mesh.getName(), 0);
        });
    }

    /** In an empty scene it starts at the origin. In another, its middle comes to lie where the user points. */
    void addTerrain(Path file) {
        if (document.compiled().runtime().objects().isEmpty()) {
            addTerrain(file, Vec3.ZERO);
            return;
        }
        Vec3 place = additions.placement().inView();
        afterReading(
                file.getFileName().toString(),
                progress -> TerrainFile.read(file, progress).heights(),
                heights -> {
                    Vector3d middle = heights.bounds().centre();
                    middle.y = heights.heightAt(middle.x, middle.z);
                    addTerrain(file, Placement.toDecimetres(middle.negate().add(place.x(), place.y(), place.z())));
                });
    }

    /** Gives each selected node of a mesh file that file's hierarchy and materials. */
    void unpackSelection() {
        for (EObject object : document.selection()) {
            if (object instanceof MeshNode node && Unpacking.suits(node)) {
                unpack(node, "Unpack", (unpacking, result) -> result);
            }
        }
    }

    private void addTerrain(Path file, Vec3 position) {
        additions.add("Terrain", () -> {
            TerrainNode node = additions.top(SceneFactory.eINSTANCE.createTerrainNode(), SafeFiles.stem(file));
            node.setFile(stored(file));
            node.setPosition(position);
            return node;
        });
    }

    /** @param then runs in the same edit, and returns what is to be selected */
    private void unpack(Drawn node, String label, BiFunction<Unpacking, Node, Node> then) {
        FileMesh mesh = (FileMesh) node.getMesh();
        Path folder = document.folder();
        String path = mesh.getFile();
        afterReading(path, progress -> new Unpacking(RelativePaths.find(folder, path), progress), unpacking -> {
            if (EcoreUtil.isAncestor(document.scene(), node) && node.getMesh() == mesh) {
                List<Node> selected = new ArrayList<>();
                document.history()
                        .edit(
                                label,
                                () -> selected.add(then.apply(
                                        unpacking, unpacking.apply(document.scene(), node, document.folder()))));
                document.select(selected);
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

    private void add(Path file, Ray ray, Optional<Hit> hit) {
        String extension = SafeFiles.extension(file);
        if (extension.equals(TerrainFile.EXTENSION)) {
            addTerrain(file);
        } else if (MeshFiles.EXTENSIONS.contains(extension) && props.isPainting()) {
            props.addFile(file);
        } else if (MeshFiles.EXTENSIONS.contains(extension)) {
            addMesh(file);
        } else if (IMAGES.contains(extension)) {
            addTexture(file, ray, hit);
        } else if (extension.equals(PANORAMA)) {
            additions.add("Panorama", () -> panorama(file));
        } else {
            MessageDialog.openInformation(
                    viewer.getControl().getShell(),
                    "Cannot add " + file.getFileName(),
                    "A scene takes .terrain files, meshes (" + String.join(", ", MeshFiles.EXTENSIONS) + "), textures ("
                            + String.join(", ", IMAGES) + ") and panoramas (" + PANORAMA
                            + "). To use a height map, import it first with File > Import > Diorama > Terrain.");
        }
    }

    private void addTexture(Path file, Ray ray, Optional<Hit> hit) {
        Drawn node = drawn(hit).orElse(null);
        if (node != null && node.getMaterial() == null && Unpacking.suits(node)) {
            unpack(node, "Add Texture", (unpacking, result) -> {
                Node target = unpacking.partOn(ray).map(Node.class::cast).orElse(result);
                DroppedImages.apply(
                        document.scene(),
                        target instanceof Drawn part ? part : null,
                        SafeFiles.stem(file),
                        stored(file));
                return target;
            });
            return;
        }
        additions.add("Texture", () -> {
            SceneMaterial material = DroppedImages.apply(document.scene(), node, SafeFiles.stem(file), stored(file));
            return node == null ? material : node;
        });
    }

    private Environment panorama(Path file) {
        Environment environment = additions
                .environment()
                .orElseGet(() -> additions.top(SceneFactory.eINSTANCE.createEnvironment(), "Environment"));
        environment.setSource(EnvironmentSource.PANORAMA);
        environment.setPanorama(stored(file));
        return environment;
    }

    private String stored(Path file) {
        return RelativePaths.from(document.folder(), file);
    }
}
