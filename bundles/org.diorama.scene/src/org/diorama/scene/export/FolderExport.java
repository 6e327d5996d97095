package org.diorama.scene.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.exporters.Export;
import org.diorama.level.Level;

/** Runs a preset into a scratch folder, and then brings the real folder into line with it. */
public final class FolderExport implements Export {
    /** @param written the number of files that differed */
    public record Result(int files, int written, List<String> notes) {
        public String summary() {
            String all = Numbers.count(files) + (files == 1 ? " file" : " files");
            return written == files
                    ? "Wrote " + all + "."
                    : "Wrote " + Numbers.count(written) + " of " + all + ". The rest had not changed.";
        }
    }

    private final SceneExport scene;
    private final Path scratch;
    private final Progress progress;
    private final List<String> notes = new ArrayList<>();

    private FolderExport(SceneExport scene, Path scratch, Progress progress) {
        this.scene = scene;
        this.scratch = scratch;
        this.progress = progress;
    }

    /** Until the preset has finished, the folder is not touched. */
    public static Result run(SceneExport scene, Preset preset, Path folder, Progress progress) throws IOException {
        Path scratch = Files.createTempDirectory("diorama-export");
        try {
            FolderExport export = new FolderExport(scene, scratch, progress.part(0, 0.9));
            Files.createDirectory(export.folder());
            preset.create().export(export);
            progress.step(0.9);
            ExportedFolder target = new ExportedFolder(folder, preset.id() + "-" + export.name());
            List<String> files = ExportedFolder.filesIn(export.folder());
            return new Result(
                    files.size(),
                    target.update(export.folder(), files),
                    List.copyOf(new LinkedHashSet<>(export.notes)));
        } finally {
            try (Stream<Path> files = Files.walk(scratch)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }

    /** A name that any file system and URL can hold, and that differs from those taken so far. */
    public static String fileName(String wanted, Set<String> taken) {
        String stem =
                wanted.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-").replaceAll("^-|-$", "");
        stem = stem.isEmpty() || stem.matches("con|prn|aux|nul|(com|lpt)\\d")
                ? stem + "1"
                : stem.substring(0, Math.min(60, stem.length()));
        String name = stem;
        for (int number = 2; !taken.add(name); number++) {
            name = stem + "-" + number;
        }
        return name;
    }

    public SceneExport scene() {
        return scene;
    }

    /** Where our own presets may write directly. */
    public Path folder() {
        return scratch.resolve("out");
    }

    public Progress progress() {
        return progress;
    }

    @Override
    public String name() {
        return SafeFiles.stem(scene.source().description().file());
    }

    @Override
    public Level level() throws IOException {
        Path folder = Files.createTempDirectory(scratch, "level");
        new LevelWriter(scene, folder, progress.part(0, 0)).write();
        return Level.load(folder);
    }

    @Override
    public void write(String path, byte[] bytes) throws IOException {
        Path file = ExportedFolder.inside(folder(), path);
        Files.createDirectories(file.getParent());
        Files.write(file, bytes);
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
