package org.diorama.scene.game;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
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
            writeCode(code.get(), export, kindsOf(scene, stamps));
            outputs.add(code.get().file());
        }
        outputs.forEach(file -> stamps.put(file, FileStamp.of(file)));
        try {
            cache().write(key(), file -> new StampFile(file).write(stamps));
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

    private void writeCode(Code wanted, SceneExport export, EntityKinds kinds) throws IOException {
        byte[] text =
                LevelCode.of(wanted.className, Level.load(folder), kinds, scene).getBytes(StandardCharsets.US_ASCII);
        SafeFiles.Content content = out -> out.write(text);
        new ExportedFolder(export.guard(), wanted.sources, new ExportedFolder.Owner("java", scene, List.of("java")))
                .plan(Map.of(wanted.className.replace('.', '/') + ".java", content), Set.of(), Set.of())
                .apply();
    }

    private BakeCache cache() {
        return new BakeCache(scene, "build", Set.of(key()));
    }

    private String key() {
        return UUID.nameUUIDFromBytes(toString().getBytes(StandardCharsets.UTF_8))
                .toString();
    }
}
