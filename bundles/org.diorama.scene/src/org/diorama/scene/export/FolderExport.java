package org.diorama.scene.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.base.WorkFile;
import org.diorama.base.output.ExportedFolder;
import org.diorama.base.output.FileNames;
import org.diorama.base.output.FolderUpdate;
import org.diorama.base.output.OutputGuard;
import org.diorama.exporters.Export;
import org.diorama.level.Level;

/** Runs a preset into a scratch folder, and then brings the real folder into line with it. */
public final class FolderExport implements Export {
    /**
     * What an export has done.
     *
     * @param paths those of the files that it consists of
     * @param written the number of those that differed from the folder's
     * @param hasPutOff whether a hasty run has left files for the next to bring up to date
     */
    public record Result(List<String> paths, int written, List<String> notes, boolean hasPutOff) {
        public int files() {
            return paths.size();
        }

        public String summary() {
            String all = Numbers.count(files()) + (files() == 1 ? " file" : " files");
            return written == files()
                    ? "Wrote " + all + "."
                    : "Wrote " + Numbers.count(written) + " of " + all + ". The rest had not changed.";
        }
    }

    private final SceneExport scene;
    private final Path scratch;
    private final Progress progress;
    private final KeptFiles keptFiles;
    private final Set<String> adaptable = new HashSet<>();
    private final List<String> notes = new ArrayList<>();

    private FolderExport(SceneExport scene, Path scratch, Path target, Progress progress) {
        this.scene = scene;
        this.scratch = scratch;
        this.progress = progress;
        keptFiles = new KeptFiles(folder(), target);
    }

    /**
     * Runs a preset. The folder is not touched until the preset has finished and the guard has agreed to every file.
     */
    public static Result run(SceneExport scene, Preset preset, Path folder, Progress progress) throws IOException {
        return run(scene, preset, folder, new HashMap<>(), false, progress);
    }

    /** @param lastRuns the files of earlier runs by their preset and folder, to which this run adds its own */
    static Result run(
            SceneExport scene,
            Preset preset,
            Path folder,
            Map<List<Object>, KeptFiles> lastRuns,
            boolean isHasty,
            Progress progress)
            throws IOException {
        List<Object> key = List.of(preset.id(), folder);
        ExportedFolder target = new ExportedFolder(scene.guard(), folder, owner(preset.id(), scene.file()));
        try (WorkFile scratch = WorkFile.scratchFolder()) {
            FolderExport export = new FolderExport(scene, scratch.path(), folder, progress.part(0, 0.9));
            Optional.ofNullable(lastRuns.get(key)).ifPresent(last -> export.keptFiles.follow(last, isHasty));
            Files.createDirectory(export.folder());
            preset.body().write(export);
            progress.step(0.9);
            Map<String, SafeFiles.Content> files = new TreeMap<>();
            for (String path : ExportedFolder.filesIn(export.folder())) {
                files.put(path, out -> Files.copy(export.folder().resolve(path), out));
            }
            export.keptFiles.kept().forEach(path -> files.put(path, new FolderUpdate.Unchanged(folder.resolve(path))));
            FolderUpdate update = target.plan(files, export.adaptable, Set.of());
            update.apply();
            // A note is about a file that the user has changed, which must not pass for the export's own.
            if (update.notes().isEmpty()) {
                export.keptFiles.finish();
                lastRuns.put(key, export.keptFiles);
            }
            Set<String> notes = new LinkedHashSet<>(update.notes());
            notes.addAll(export.notes);
            return new Result(
                    List.copyOf(files.keySet()), update.written(), List.copyOf(notes), export.keptFiles.hasPutOff());
        }
    }

    /** Returns whether a preset has exported a scene or terrain into the folder before. */
    public static boolean hasRun(String presetId, Path source, Path folder) throws InputException {
        return new ExportedFolder(new OutputGuard(List.of()), folder, owner(presetId, source)).exists();
    }

    private static ExportedFolder.Owner owner(String presetId, Path source) {
        String name = presetId + "-" + SafeFiles.stem(source);
        String inVersion1 = name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", " ");
        return new ExportedFolder.Owner(
                presetId,
                source,
                List.of(FileNames.unique(name, new HashSet<>()), FileNames.unique(inVersion1, new HashSet<>())));
    }

    /** Makes the folders of a new file, but never the root again, which Ctrl+C may just have deleted. */
    static Path newFile(Path root, String path) throws IOException {
        Path file = ExportedFolder.inside(root, path);
        for (int depth = root.getNameCount() + 1; depth < file.getNameCount(); depth++) {
            Path folder = file.getRoot().resolve(file.subpath(0, depth));
            if (!Files.isDirectory(folder)) {
                Files.createDirectory(folder);
            }
        }
        return file;
    }

    public SceneExport scene() {
        return scene;
    }

    /** Returns the scratch folder, into which Diorama's own presets may write directly. */
    public Path folder() {
        return scratch.resolve("out");
    }

    /** Returns the way to write the files that take long to make. */
    public KeptFiles keptFiles() {
        return keptFiles;
    }

    /** Writes a file that users make their own. Any earlier version of it must go on working. */
    public void writeAdaptable(String path, byte[] bytes) throws IOException {
        write(path, bytes);
        adaptable.add(path);
    }

    /** Lists whatever the scene has beyond what the preset carries. */
    void noteLosses(Carried carried) {
        notes.addAll(Losses.of(scene, carried));
    }

    public Progress progress() {
        return progress;
    }

    @Override
    public String name() {
        return SafeFiles.stem(scene.file());
    }

    @Override
    public Level level() throws IOException {
        Path folder = Files.createTempDirectory(scratch, "level");
        new LevelWriter(scene, folder, new KeptFiles(folder, folder), progress.part(0, 0)).write();
        noteLosses(LevelWriter.CARRIED);
        return Level.load(folder);
    }

    @Override
    public void write(String path, byte[] bytes) throws IOException {
        Files.write(newFile(folder(), path), bytes);
    }

    @Override
    public void note(String sentence) {
        notes.add(sentence);
    }

    @Override
    public void advance(double fraction) {
        progress.step(fraction);
    }
}
