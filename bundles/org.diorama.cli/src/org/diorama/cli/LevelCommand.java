package org.diorama.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.diorama.scene.game.LevelBuild;
import org.diorama.scene.game.LevelCode;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "level",
        description = "Check, bake and export a scene as a level in a game's build, unless nothing has changed.")
final class LevelCommand extends FileCommand {
    @Parameters(index = "1", paramLabel = "FOLDER", description = "The level's folder.")
    Path folder = Path.of("");

    @Option(
            names = "--class",
            paramLabel = "NAME",
            description = "Write a Java class with the level's names and kinds of entity, such as game.Island.")
    String className = "";

    @Option(names = "--sources", paramLabel = "FOLDER", description = "The source folder for that class.")
    @Nullable
    Path sources;

    @Override
    void run() throws IOException {
        Path root = sources;
        if (className.isEmpty() != (root == null)) {
            throw usageError("--class and --sources go together");
        } else if (root != null && !LevelCode.isClassName(className)) {
            throw usageError("the class cannot be named '" + className + "'. Choose a name such as game.Island");
        }
        LevelBuild build = new LevelBuild(
                absolute(file),
                absolute(folder),
                root == null ? Optional.empty() : Optional.of(new LevelBuild.Code(className, absolute(root))),
                Version.number());
        if (build.isUpToDate()) {
            print("The level of " + file.getFileName() + " is up to date.");
            return;
        }
        LevelBuild.Result result = build.run(progress("Exporting"));
        result.warnings().forEach(this::warn);
        print(result.export().summary());
        result.export().notes().forEach(note -> print("- " + note));
    }

    private static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }
}
