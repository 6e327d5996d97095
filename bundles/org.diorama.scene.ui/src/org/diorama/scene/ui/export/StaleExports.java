package org.diorama.scene.ui.export;

import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.diorama.base.FileStamp;
import org.diorama.base.InputException;
import org.diorama.base.Printable;
import org.diorama.base.Progress;
import org.diorama.base.RelativePaths;
import org.diorama.model.SceneFile;
import org.diorama.model.entity.KindsFile;
import org.diorama.model.scene.ExportTarget;
import org.diorama.model.scene.Scene;
import org.diorama.scene.SceneInputs;
import org.diorama.scene.compile.ProjectKinds;
import org.diorama.scene.export.ExportSource;
import org.diorama.scene.export.FolderExport;
import org.diorama.scene.export.LevelWriter;
import org.diorama.scene.export.Preset;
import org.diorama.scene.export.RepeatedExport;
import org.diorama.scene.export.SceneExport;
import org.diorama.scene.export.presets.ExportPresets;
import org.diorama.scene.game.LevelBuild;
import org.diorama.scene.ui.WorkspaceScenes;
import org.diorama.ui.Errors;
import org.diorama.ui.WorkspaceFiles;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.ui.PlatformUI;

/**
 * Finds the scenes whose exports on save are out of date, and runs those exports. Only one job may use it at a time.
 */
final class StaleExports {
    private static final String MARKER_SOURCE = "org.diorama.ui.export";
    private static final int RECENT_SCENES = 3;

    record Found(Path file, boolean followsSave) {}

    private record Target(String preset, String folder) {
        boolean isLevel() {
            return preset.equalsIgnoreCase(LevelWriter.PRESET.id());
        }
    }

    /** What was read from a scene's file. It is kept, so that the file is read again only when it changes. */
    private record Reading(FileStamp stamp, List<Target> targets, List<Path> named) {}

    private final Map<Path, Reading> readings = new HashMap<>();

    /** The inputs of the exports that failed. Each is tried again when those change, on a save, and after a restart. */
    private final Map<Path, Map<Path, FileStamp>> failed = new HashMap<>();

    /** What makes the next export of a scene quick, for the scenes that were exported last, the oldest first. */
    private final Map<Path, SoftReference<RepeatedExport>> recent = new LinkedHashMap<>();

    /** The scenes that are being played, each with the folder that serves if it exports no level of its own. */
    private final Map<Path, Path> played = new ConcurrentHashMap<>();

    private volatile boolean isHurried;

    /** Has a scene exported as a level until {@link #endPlay}. Any thread may call these two. */
    void beginPlay(Path scene, Path spareFolder) {
        played.put(scene, spareFolder);
    }

    void endPlay(Path scene) {
        played.remove(scene);
    }

    /** Exports a scene that is being played, and returns the folder of its level. */
    Path exportPlayed(Path scene, Progress progress) throws IOException, CoreException {
        export(scene, progress);
        Target level = withPlayed(scene, read(scene).targets).stream()
                .filter(Target::isLevel)
                .findFirst()
                .orElseThrow(CancellationException::new);
        return RelativePaths.resolve(scene.getParent(), level.folder);
    }

    private List<Target> withPlayed(Path scene, List<Target> own) {
        Path spare = played.get(scene);
        return spare == null || own.stream().anyMatch(Target::isLevel)
                ? own
                : Stream.concat(
                                own.stream(),
                                Stream.of(new Target(
                                        LevelWriter.PRESET.id(), RelativePaths.from(scene.getParent(), spare))))
                        .toList();
    }

    /**
     * @param open the scenes in editors, which may lie outside the workspace
     * @param saved the files that the user has just saved
     */
    List<Found> find(List<Path> open, Set<Path> saved) throws CoreException {
        Set<Path> scenes = new LinkedHashSet<>(open);
        scenes.addAll(played.keySet());
        saved.stream().filter(WorkspaceScenes::isScene).forEach(scenes::add);
        for (IFile scene : WorkspaceScenes.all()) {
            Optional.ofNullable(scene.getLocation()).map(IPath::toPath).ifPresent(scenes::add);
        }
        readings.keySet().retainAll(scenes);
        List<Found> found = new ArrayList<>();
        for (Path scene : scenes) {
            Reading reading = read(scene);
            boolean followsSave = !Collections.disjoint(reading.named, saved);
            if (withPlayed(scene, reading.targets).isEmpty()) {
                if (failed.remove(scene) != null) {
                    mark(scene, "");
                }
            } else if (followsSave || isStale(scene, reading)) {
                found.add(new Found(scene, followsSave));
                ExportStamps.begin(scene);
            }
        }
        return found;
    }

    /**
     * Whether the scene's exports are out of date. A scene that has never been exported, as in a project that was only
     * just imported, waits for a save.
     */
    private boolean isStale(Path scene, Reading reading) {
        if (failed.containsKey(scene)) {
            return FileStamp.anyChanged(failed.get(scene));
        }
        return ExportStamps.read(scene)
                .map(stamps -> stamps.isEmpty() || FileStamp.anyChanged(stamps))
                .orElseGet(() -> reading.targets.stream().anyMatch(target -> hasRun(scene, target)));
    }

    private static boolean hasRun(Path scene, Target target) {
        try {
            return FolderExport.hasRun(target.preset, scene, RelativePaths.resolve(scene.getParent(), target.folder));
        } catch (InputException notAFolder) {
            return false;
        }
    }

    private Reading read(Path file) {
        FileStamp stamp = FileStamp.of(file);
        if (!readings.containsKey(file) || !readings.get(file).stamp.equals(stamp)) {
            try {
                Scene scene = SceneFile.read(file);
                readings.put(file, new Reading(stamp, targets(scene), SceneInputs.namedIn(scene, file)));
            } catch (InputException unreadable) {
                // The Problems view says so.
                readings.put(file, new Reading(stamp, List.of(), List.of()));
            }
        }
        return readings.get(file);
    }

    private static List<Target> targets(Scene scene) {
        return scene.getExports().stream()
                .filter(ExportTarget::isOnSave)
                .map(target -> new Target(target.getPreset(), target.getFolder()))
                .toList();
    }

    /** Exports a scene from its saved files. If that fails or is cancelled, the Problems view says so. */
    Path export(Path file, Progress progress) throws IOException, CoreException {
        isHurried = false;
        // Each stamp is taken before its file is read, so a change during the export brings another.
        Map<Path, FileStamp> stamps = new HashMap<>(Map.of(file, FileStamp.of(file)));
        try {
            // A compilation that fails tells of no inputs, and the kinds of entity may be the cause.
            ProjectKinds.find(file, kinds -> stamps.computeIfAbsent(kinds, FileStamp::of), KindsFile::read);
            Scene scene = SceneFile.read(file);
            ExportSource source = ExportSource.of(scene, file);
            RepeatedExport repeated = repeatedExportOf(file);
            SceneExport export = repeated.compile(source, stamps, progress.part(0, 0));
            List<Target> targets = withPlayed(file, targets(scene));
            // A sculpted hill reaches the game at once. Its shadows and grass follow in a second export.
            boolean hasPutOff = run(repeated, export, targets, true, progress);
            List<Target> levels = targets.stream().filter(Target::isLevel).toList();
            Optional<SceneExport> shaded = levels.isEmpty() ? Optional.empty() : shade(repeated, export, progress);
            if (hasPutOff || shaded.isPresent()) {
                run(repeated, shaded.orElse(export), levels, false, progress);
            }
            ExportStamps.write(file, stamps);
        } catch (IOException | CoreException | RuntimeException | OutOfMemoryError e) {
            failed.put(file, stamps);
            if (!PlatformUI.getWorkbench().isClosing()) {
                mark(file, "The export on save is out of date. " + Errors.explain(e));
            }
            throw e;
        }
        failed.remove(file);
        mark(file, "");
        return file;
    }

    /** Returns the files that the last export of a scene had read when it failed. */
    Set<Path> inputsOfFailed(Path scene) {
        return Set.copyOf(failed.getOrDefault(scene, Map.of()).keySet());
    }

    /** Gives up baking shadows, since another export is waiting. Any thread may call it. */
    void hurry() {
        isHurried = true;
    }

    private Optional<SceneExport> shade(RepeatedExport repeated, SceneExport export, Progress progress)
            throws InputException {
        try {
            return repeated.withShadows(export, Progress.of(fraction -> {}, () -> isHurried || progress.isCancelled()));
        } catch (CancellationException notNeeded) {
            return Optional.empty();
        }
    }

    private RepeatedExport repeatedExportOf(Path scene) {
        RepeatedExport repeated = Optional.ofNullable(recent.remove(scene))
                .map(SoftReference::get)
                .orElseGet(RepeatedExport::new);
        recent.put(scene, new SoftReference<>(repeated));
        if (recent.size() > RECENT_SCENES) {
            recent.remove(recent.keySet().iterator().next());
        }
        return repeated;
    }

    /**
     * Exports to each target. One that fails does not hold up the others, and the first failure is thrown at the end.
     *
     * @return whether files were put off
     */
    private static boolean run(
            RepeatedExport repeated, SceneExport export, List<Target> targets, boolean isHasty, Progress progress)
            throws IOException, CoreException {
        boolean hasPutOff = false;
        List<IOException> failures = new ArrayList<>();
        for (int i = 0; i < targets.size(); i++) {
            try {
                hasPutOff |= run(repeated, export, targets.get(i), isHasty, progress.share(i, targets.size()));
            } catch (IOException e) {
                failures.add(e);
            }
        }
        if (!failures.isEmpty()) {
            throw failures.get(0);
        }
        return hasPutOff;
    }

    private static boolean run(
            RepeatedExport repeated, SceneExport export, Target target, boolean isHasty, Progress progress)
            throws IOException, CoreException {
        Path file = export.file();
        Preset preset = ExportPresets.find(target.preset)
                .orElseThrow(() -> new InputException(file, "the exporter '" + target.preset + "' is not installed"));
        Path folder = RelativePaths.resolve(file.getParent(), target.folder);
        FolderExport.Result result = repeated.run(export, preset, folder, isHasty, progress);
        WorkspaceFiles.refreshFolder(folder, IResource.DEPTH_INFINITE);
        Optional<Path> code = target.isLevel() ? LevelBuild.renewCode(export, folder) : Optional.empty();
        if (code.isPresent()) {
            WorkspaceFiles.refresh(code.get());
        }
        return result.hasPutOff();
    }

    /** Replaces the scene's marker about its exports by one with the given message, or by none if that is empty. */
    private static void mark(Path scene, String message) throws CoreException {
        for (IFile file : ExportStamps.inWorkspace(scene)) {
            for (IMarker marker : file.findMarkers(IMarker.PROBLEM, false, IResource.DEPTH_ZERO)) {
                if (MARKER_SOURCE.equals(marker.getAttribute(IMarker.SOURCE_ID))) {
                    marker.delete();
                }
            }
            if (!message.isEmpty()) {
                file.createMarker(
                        IMarker.PROBLEM,
                        Map.of(
                                IMarker.MESSAGE,
                                Printable.message(message),
                                IMarker.SEVERITY,
                                IMarker.SEVERITY_ERROR,
                                IMarker.SOURCE_ID,
                                MARKER_SOURCE,
                                IMarker.TRANSIENT,
                                true));
            }
        }
    }
}
