package org.diorama.scene.ui.editor;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.diorama.base.FileStamp;
import org.diorama.base.InputException;
import org.diorama.base.RelativePaths;
import org.diorama.base.SafeFiles;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.entity.KindsFile;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.ScenePackage;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.compile.ProjectKinds;
import org.diorama.scene.entity.EntityDescription;
import org.diorama.scene.query.ScenePaths;
import org.diorama.scene.ui.WorkspaceScenes;
import org.diorama.terrain.file.OtherSide;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.file.TerrainImages;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.ui.PlatformUI;

/**
 * Marks the problems of every scene in the workspace, the conflicts and missing images of terrains, and the faults of
 * kinds of entity. An open scene publishes its own problems. Any other file is read, and the files that it names are
 * only checked for existence. Marking begins when the first of them opens, so that an IDE starts without this plug-in.
 */
final class SceneMarkers {
    static final String ELEMENT = "element";

    private static final String TYPE = "org.diorama.ui.problem";
    private static final int DELAY_MILLIS = 300;

    private record Published(IFile file, List<Map<String, Object>> markers) {}

    private record StoredEntity(String id, String name, EntityDescription values) {}

    /** What was read from a file. It is kept, so that the file is read again only when it changes. */
    private record Reading(
            FileStamp stamp,
            List<Map<String, Object>> markers,
            Map<Map<String, Object>, Path> ifMissing,
            List<StoredEntity> entities) {
        void lookFor(Path file, String stored, Function<String, Map<String, Object>> marker) {
            try {
                ifMissing.put(
                        marker.apply(stored + ": the file does not exist"),
                        RelativePaths.resolve(file.getParent(), stored));
            } catch (InputException e) {
                markers.add(marker.apply(e.reason()));
            }
        }
    }

    private static final Map<Object, Published> OPEN = new ConcurrentHashMap<>();
    /** The last reading of each closed file. Only the job uses this. */
    private static final Map<IFile, Reading> READINGS = new HashMap<>();

    private static final Job JOB = Job.createSystem("Marking problems in scenes", SceneMarkers::markAll);

    static {
        IResourceChangeListener listener = event -> JOB.schedule(DELAY_MILLIS);
        ResourcesPlugin.getWorkspace().addResourceChangeListener(listener, IResourceChangeEvent.POST_CHANGE);
    }

    private SceneMarkers() {}

    static void markSoon() {
        JOB.schedule(DELAY_MILLIS);
    }

    static void publish(Object editor, IFile file, List<Map<String, Object>> markers) {
        Published next = new Published(file, markers);
        if (!next.equals(OPEN.put(editor, next))) {
            JOB.schedule(DELAY_MILLIS);
        }
    }

    static void withdraw(Object editor) {
        OPEN.remove(editor);
        JOB.schedule(DELAY_MILLIS);
    }

    static List<Map<String, Object>> attributes(Scene scene, List<Problem> problems) {
        return problems.stream()
                .map(problem -> attributes(
                        problem,
                        Scenes.find(scene, problem.elementId())
                                .map(Element::getName)
                                .orElse("")))
                .toList();
    }

    private static Map<String, Object> attributes(Problem problem, String location) {
        return Map.of(
                IMarker.MESSAGE,
                problem.message(),
                IMarker.SEVERITY,
                problem.isWarning() ? IMarker.SEVERITY_WARNING : IMarker.SEVERITY_ERROR,
                IMarker.LOCATION,
                location,
                ELEMENT,
                problem.elementId());
    }

    private static void markAll(@Nullable IProgressMonitor monitor) {
        if (!PlatformUI.isWorkbenchRunning() || PlatformUI.getWorkbench().isClosing()) {
            return;
        }
        try {
            List<IFile> scenes = WorkspaceScenes.referrers();
            READINGS.keySet().retainAll(new HashSet<>(scenes));
            scenes.forEach(SceneMarkers::mark);
        } catch (CoreException changedMeanwhile) {
            // That change brings another run.
        }
    }

    private static void mark(IFile scene) {
        Set<Map<String, Object>> wanted = new LinkedHashSet<>(OPEN.values().stream()
                .filter(open -> open.file().equals(scene))
                .map(Published::markers)
                .findFirst()
                .orElseGet(() -> check(scene)));
        try {
            for (IMarker marker : scene.findMarkers(TYPE, false, IResource.DEPTH_ZERO)) {
                if (!wanted.remove(new HashMap<>(marker.getAttributes()))) {
                    marker.delete();
                }
            }
            for (Map<String, Object> marker : wanted) {
                scene.createMarker(TYPE, marker);
            }
        } catch (CoreException goneMeanwhile) {
            // Its markers have gone with it.
        }
    }

    private static List<Map<String, Object>> check(IFile scene) {
        IPath location = scene.getLocation();
        if (location == null) {
            return List.of();
        }
        FileStamp stamp = FileStamp.of(location.toPath());
        Reading reading = READINGS.compute(
                scene, (key, old) -> old != null && old.stamp().equals(stamp) ? old : read(location.toPath(), stamp));
        List<Map<String, Object>> markers = new ArrayList<>(reading.markers());
        reading.ifMissing().forEach((marker, file) -> {
            if (!Files.exists(RelativePaths.inAnyCase(file))) {
                markers.add(marker);
            }
        });
        if (!reading.entities().isEmpty()) {
            ProjectKinds kinds = ProjectKinds.find(location.toPath(), FileStamp::of, KindsFile::read);
            reading.entities()
                    .forEach(entity -> entity.values
                            .problems(entity.id, entity.name, kinds)
                            .forEach(problem -> markers.add(
                                    attributes(problem, problem.elementId().isEmpty() ? "" : entity.name))));
        }
        return markers;
    }

    private static Reading read(Path file, FileStamp stamp) {
        Reading reading = new Reading(stamp, new ArrayList<>(), new LinkedHashMap<>(), new ArrayList<>());
        try {
            if (WorkspaceScenes.isScene(file)) {
                readScene(file, reading);
            } else if (WorkspaceScenes.isKinds(file)) {
                KindsFile.read(file)
                        .previews()
                        .values()
                        .forEach(path ->
                                reading.lookFor(file, path, cause -> attributes(Problem.warning("", cause), "")));
            } else {
                if (SafeFiles.extension(file).equals(TerrainFile.EXTENSION) && OtherSide.isIn(file)) {
                    reading.markers().add(attributes(Problem.CONFLICTS, ""));
                }
                TerrainImages.read(file)
                        .values()
                        .forEach(path ->
                                reading.lookFor(file, path, cause -> attributes(Problem.error("", cause), "")));
            }
        } catch (InputException e) {
            reading.markers().add(attributes(Problem.error("", "It cannot be opened: " + e.reason()), ""));
        }
        return reading;
    }

    private static void readScene(Path file, Reading reading) throws InputException {
        Scene scene = SceneFile.read(file);
        reading.markers()
                .addAll(attributes(scene, SceneDescription.of(scene, file).problems()));
        Scenes.all(scene, Node.class)
                .forEach(node -> EntityDescription.of(node)
                        .ifPresent(values ->
                                reading.entities().add(new StoredEntity(node.getId(), node.getName(), values))));
        ScenePaths.read(scene).forEach((slot, path) -> {
            // An export makes its folder.
            if (slot.feature().getEContainingClass() != ScenePackage.Literals.EXPORT_TARGET) {
                reading.lookFor(
                        file,
                        path,
                        cause -> attributes(scene, List.of(Problem.error(slot.elementId(), cause)))
                                .get(0));
            }
        });
    }
}
