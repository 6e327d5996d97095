package org.diorama.scene.ui.refactoring;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.RelativePaths;
import org.diorama.base.SafeFiles;
import org.diorama.gltf.MeshFiles;
import org.diorama.model.SceneFile;
import org.diorama.model.SceneSnapshot;
import org.diorama.model.entity.EntityKinds;
import org.diorama.model.entity.KindsFile;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TerrainSettings;
import org.diorama.runtime.terrain.file.TerrainArchive;
import org.diorama.scene.query.SceneUses;
import org.diorama.scene.ui.WorkspaceScenes;
import org.diorama.scene.ui.add.FileAdditions;
import org.diorama.scene.ui.document.OpenPrefabs;
import org.diorama.scene.ui.entity.OpenKinds;
import org.diorama.scene.ui.kind.ElementIcons;
import org.diorama.terrain.file.TemplateLibrary;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.ui.OpenTerrains;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;

/** A search of the workspace for what uses one file. What editors have not saved counts in place of their files. */
public final class FileUses {
    /** @param elementId of the user in its scene, or empty */
    public record Use(String elementId, String name, String how, String icon) {}

    /**
     * @param users with the places in each, which a mesh file does not tell
     * @param unread the files that might be users, and cannot be read
     */
    public record Found(Map<IFile, List<Use>> users, List<IFile> unread) {}

    private final Path sought;
    private final Map<Path, SceneSnapshot> openScenes = OpenPrefabs.besides(Path.of(""));
    private final Map<Path, Terrain> openTerrains = OpenTerrains.snapshots();
    private final Map<Path, EntityKinds> openKinds = OpenKinds.snapshots();

    /** It is to be made on the UI thread. */
    public FileUses(Path sought) {
        this.sought = sought.toAbsolutePath().normalize();
    }

    /** Reads the workspace's files, so it is not for the UI thread. */
    public Found find(Progress progress) throws CoreException {
        List<IFile> holders = new ArrayList<>(WorkspaceScenes.referrers());
        String extension = SafeFiles.extension(sought);
        if (!FileAdditions.SHAPES.contains(extension) && !extension.equals(TerrainFile.EXTENSION)) {
            holders.addAll(WorkspaceScenes.find(ResourcesPlugin.getWorkspace().getRoot(), MeshFiles.EXTENSIONS));
        }
        Found found = new Found(new LinkedHashMap<>(), new ArrayList<>());
        for (int index = 0; index < holders.size(); index++) {
            progress.step((double) index / holders.size());
            IFile holder = holders.get(index);
            Path file = holder.getLocation().toPath();
            try {
                boolean isMesh = MeshFiles.EXTENSIONS.contains(SafeFiles.extension(file));
                List<Use> uses = isMesh ? List.of() : usesIn(file);
                if (!uses.isEmpty() || isMesh && isReadBy(file)) {
                    found.users.put(holder, uses);
                }
            } catch (InputException e) {
                found.unread.add(holder);
            }
        }
        return found;
    }

    /** A file that another program must convert could take minutes, and is passed over. */
    private boolean isReadBy(Path mesh) throws InputException {
        return !MeshFiles.needsConverting(mesh)
                && MeshFiles.load(mesh, Progress.NONE).files().stream().anyMatch(this::isSought);
    }

    private List<Use> usesIn(Path file) throws InputException {
        Predicate<String> isMeant = stored -> {
            try {
                return isSought(RelativePaths.resolve(file.getParent(), stored));
            } catch (InputException notALocalPath) {
                return false;
            }
        };
        if (WorkspaceScenes.isScene(file)) {
            Scene scene = openScenes.containsKey(file) ? openScenes.get(file).toScene() : SceneFile.read(file);
            return SceneUses.find(scene, isMeant).stream()
                    .map(use -> use.user() instanceof Element element
                            ? new Use(element.getId(), element.getName(), use.how(), iconOf(element))
                            : new Use("", "The scene", use.how(), "scene"))
                    .toList();
        } else if (WorkspaceScenes.isKinds(file)) {
            EntityKinds kinds = openKinds.containsKey(file) ? openKinds.get(file) : KindsFile.read(file);
            return kinds.previews().entrySet().stream()
                    .filter(preview -> isMeant.test(preview.getValue()))
                    .map(preview -> new Use("", preview.getKey(), "Preview", "entities"))
                    .toList();
        } else if (SafeFiles.extension(file).equals(TemplateLibrary.EXTENSION)) {
            return usesIn(TemplateLibrary.read(file)).toList();
        }
        TerrainSettings settings = openTerrains.containsKey(file)
                ? openTerrains.get(file).settings()
                : TerrainArchive.open(file, zip -> new TerrainArchive(file, zip).settings());
        Optional<Use> overlay =
                settings.overlay().file().filter(this::isSought).map(image -> new Use("", "Overlay", "", "image"));
        return Stream.concat(usesIn(settings.templates()), overlay.stream()).toList();
    }

    private Stream<Use> usesIn(List<Template> templates) {
        return templates.stream()
                .filter(template ->
                        Template.imageFiles(List.of(template)).stream().anyMatch(this::isSought))
                .map(template -> new Use("", template.name(), "Template", "image"));
    }

    /** The icons of other elements are looked up through a cache that belongs to the UI thread. */
    private static String iconOf(Element element) {
        return element instanceof Node
                ? ElementIcons.name(element)
                : element instanceof MeshSource ? "mesh" : "material";
    }

    private boolean isSought(Path file) {
        return RelativePaths.inAnyCase(file).equals(sought);
    }
}
