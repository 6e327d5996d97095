package org.diorama.game.setup;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.base.output.ExportedFolder;
import org.diorama.base.output.OutputGuard;
import org.diorama.scene.game.JavaText;
import org.diorama.terrain.file.TerrainFile;

/**
 * The files of a new game.
 *
 * @param name the project's, which may hold anything
 * @param packageName one that {@link #isPackage} takes
 */
public record GameTemplate(Engine engine, String name, String packageName) {
    static final String SCENE = "scenes/level.diorama";
    private static final String GROUND = "scenes/ground.terrain";

    /** The package is also the group in Maven, which takes only ASCII. */
    static boolean isPackage(String name) {
        return JavaText.isQualifiedName(name) && name.matches("[\\w.]+") && !(name + ".").startsWith("java.");
    }

    /**
     * Writes the project. It refuses a folder that has any of its files, before it writes one.
     *
     * @param bundle this bundle's folder, which has the templates and Diorama's Maven artifacts
     */
    public void write(Path bundle, Path folder, Progress progress) throws IOException {
        Map<String, SafeFiles.Content> files = files(bundle);
        for (String path : files.keySet()) {
            OutputGuard.requireNew(folder.resolve(path));
        }
        OutputGuard.requireNew(folder.resolve(GROUND));
        var ground = StarterGround.create(progress);
        // From here on it is not cancelled, since half a project would block the next attempt.
        for (var file : files.entrySet()) {
            Files.createDirectories(folder.resolve(file.getKey()).getParent());
            SafeFiles.write(folder.resolve(file.getKey()), file.getValue());
        }
        TerrainFile.write(folder.resolve(GROUND), ground, Progress.NONE);
    }

    private Map<String, SafeFiles.Content> files(Path bundle) throws IOException {
        Path common = bundle.resolve("templates/common");
        Path own = bundle.resolve("templates").resolve(engine.folder());
        Map<String, SafeFiles.Content> files = new LinkedHashMap<>();
        files.put(
                "pom.xml",
                text(Files.readString(common.resolve("pom.xml"))
                        .replace(
                                "@DEPENDENCIES@",
                                Files.readString(own.resolve("dependencies.xml"))
                                        .stripTrailing())
                        .replace("@PACKAGE@", packageName)
                        .replace("@ARTIFACT@", artifact())));
        for (Path source : List.of(own.resolve("Game.java"), common.resolve("Player.java"))) {
            files.put(
                    "src/main/java/" + packageName.replace('.', '/') + "/" + source.getFileName(),
                    text(Files.readString(source)
                            .replace("package game;", "package " + packageName + ";")
                            .replace("\"@NAME@\"", JavaText.literal(name))));
        }
        files.put(".gitignore", text("/target/\n"));
        for (String path : List.of(SCENE, "entities.kinds")) {
            files.put(path, out -> Files.copy(common.resolve(path), out));
        }
        Path repository = bundle.resolve("lib/maven");
        if (!Files.isDirectory(repository)) {
            throw new InputException(repository, "Diorama's libraries are missing from this installation");
        }
        for (String path : ExportedFolder.filesIn(repository)) {
            files.put("libraries/" + path, out -> Files.copy(repository.resolve(path), out));
        }
        return files;
    }

    private String artifact() {
        String plain =
                name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-").replaceAll("^-|-$", "");
        return plain.isEmpty() ? "game" : plain;
    }

    private static SafeFiles.Content text(String text) {
        return out -> out.write(text.getBytes(StandardCharsets.UTF_8));
    }
}
