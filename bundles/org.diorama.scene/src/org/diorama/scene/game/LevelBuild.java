package org.diorama.scene.game;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.diorama.base.FileStamp;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.RelativePaths;
import org.diorama.base.SafeFiles;
import org.diorama.base.StampFile;
import org.diorama.base.UnfinishedExport;
import org.diorama.base.output.ExportedFolder;
import org.diorama.level.Level;
import org.diorama.model.entity.EntityKinds;
import org.diorama.model.entity.KindsFile;
import org.diorama.scene.compile.BakeCache;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.compile.ProjectKinds;
import org.diorama.scene.export.ExportSource;
import org.diorama.scene.export.FolderExport;
import org.diorama.scene.export.LevelWriter;
import org.diorama.scene.export.RepeatedExport;
import org.diorama.scene.export.SceneExport;

/**
 * One step of a game's build, which checks a scene, bakes what it lacks and exports it as a level. All paths are
 * absolute.
 *
 * @param code where the level's {@link LevelCode} goes, if it is wanted
 * @param program tells this build of Diorama from others, whose output may differ
 */
public record LevelBuild(Path scene, Path folder, Optional<Code> code, String program) {

    /** @param sources the root of the packages */
    public record Code(String className, Path sources) {
        Path file() {
            return sources.resolve(className.replace('.', '/') + ".java");
        }
    }

    /** @param warnings about the scene */
    public record Result(FolderExport.Result export, List<String> warnings) {}

    /** Returns whether all that the last such build read and wrote is as that left it. It reads no scene. */
    public boolean isUpToDate() {
        Map<Path, FileStamp> stamps = new StampFile(cache().file(key())).read();
        return !stamps.isEmpty() && !FileStamp.anyChanged(stamps) && !UnfinishedExport.isIn(folder);
    }

    public Result run(Progress progress) throws IOException {
        // Each stamp is taken before its file is read, so a change during the build brings another.
        Map<Path, FileStamp> stamps = new HashMap<>();
        RepeatedExport repeated = new RepeatedExport();
        stamps.put(scene, FileStamp.of(scene));
        ExportSource source = ExportSource.read(scene);
        SceneExport export = repeated.compile(source, stamps, progress.part(0, 0.3));
        for (Problem problem : export.compiled().problems()) {
            if (!problem.isWarning()) {
                throw new InputException(scene, problem.message());
            }
        }
        export = repeated.withShadows(export, progress.part(0.3, 0.4)).orElse(export);
        FolderExport.Result result = repeated.run(export, LevelWriter.PRESET, folder, false, progress.part(0.4, 1));
        List<Path> outputs =
                new ArrayList<>(result.paths().stream().map(folder::resolve).toList());
        if (code.isPresent()) {
            writeCode(code.get(), export, folder, kindsOf(scene, stamps));
            outputs.add(code.get().file());
        }
        outputs.forEach(file -> stamps.put(file, FileStamp.of(file)));
        try {
            cache().write(key(), file -> new StampFile(file).write(stamps));
            if (code.isPresent()) {
                byte[] note = (code.get().className + "\n" + RelativePaths.from(scene.getParent(), code.get().sources))
                        .getBytes(StandardCharsets.UTF_8);
                codeNotes(scene, folder).write(idOf(folder.normalize()), file -> SafeFiles.write(file, note));
            }
        } catch (InputException readOnlyOrFull) {
            // The level is whole, and the next build only takes longer.
        }
        return new Result(result, export.warnings());
    }

    /** Reads a scene's kinds of entity, and adds the stamps of the files that could hold them. */
    public static EntityKinds kindsOf(Path scene, Map<Path, FileStamp> stamps) throws InputException {
        ProjectKinds found =
                ProjectKinds.find(scene, file -> stamps.computeIfAbsent(file, FileStamp::of), KindsFile::read);
        if (!found.failure().isEmpty()) {
            throw new InputException(found.file().orElseThrow(), found.failure());
        }
        return found.kinds();
    }

    /**
     * Writes again the class that a build has generated for the level in a folder, if it is still there, and returns
     * its file. So code sees a new name as soon as an editor has exported it.
     */
    public static Optional<Path> renewCode(SceneExport export, Path folder) throws IOException {
        Path scene = export.file();
        Path note = codeNotes(scene, folder).file(idOf(folder.normalize()));
        List<String> lines = Files.exists(note) ? Files.readAllLines(note) : List.of();
        if (lines.size() != 2 || !JavaText.isQualifiedName(lines.get(0))) {
            return Optional.empty();
        }
        Code code = new Code(lines.get(0), RelativePaths.resolve(scene.getParent(), lines.get(1)));
        if (!Files.exists(code.file()) || !sourceFolder(code, export).exists()) {
            return Optional.empty();
        }
        writeCode(code, export, folder, kindsOf(scene, new HashMap<>()));
        return Optional.of(code.file());
    }

    /** The note of a level's folder has two lines: the name of its class, and the path of the source folder. */
    private static BakeCache codeNotes(Path scene, Path folder) {
        return new BakeCache(scene, "code", Set.of(idOf(folder.normalize())));
    }

    private static ExportedFolder sourceFolder(Code code, SceneExport export) throws InputException {
        return new ExportedFolder(
                export.guard(), code.sources, new ExportedFolder.Owner("java", export.file(), List.of("java")));
    }

    private static void writeCode(Code wanted, SceneExport export, Path folder, EntityKinds kinds) throws IOException {
        Path scene = export.file();
        byte[] text =
                LevelCode.of(wanted.className, Level.load(folder), kinds, scene).getBytes(StandardCharsets.US_ASCII);
        SafeFiles.Content content = out -> out.write(text);
        sourceFolder(wanted, export)
                .plan(Map.of(wanted.className.replace('.', '/') + ".java", content), Set.of(), Set.of())
                .apply();
    }

    private BakeCache cache() {
        return new BakeCache(scene, "build", Set.of(key()));
    }

    private String key() {
        return idOf(this);
    }

    private static String idOf(Object value) {
        return UUID.nameUUIDFromBytes(value.toString().getBytes(StandardCharsets.UTF_8))
                .toString();
    }
}
