package org.diorama.maven;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Checks, bakes and exports a scene as a level, and writes its names as Java. It runs {@code diorama level} in a
 * process of its own, so that the scene's memory and Bullet's native code stay out of Maven's.
 */
@Mojo(name = "level", defaultPhase = LifecyclePhase.GENERATE_SOURCES, threadSafe = true)
public final class LevelMojo extends AbstractMojo {
    /** The scene's file. */
    @Parameter(defaultValue = "${project.basedir}/scenes/level.diorama")
    private File scene = new File("");

    /** The level's folder. By default the level ends up in the game's jar, where it is found as "level". */
    @Parameter(defaultValue = "${project.build.outputDirectory}/level")
    private File folder = new File("");

    /** The class to generate, with its package. Without one, no code is generated. */
    @Parameter
    private String className = "";

    /** The source folder of that class. */
    @Parameter(defaultValue = "${project.build.directory}/generated-sources/diorama")
    private File sources = new File("");

    /** The most memory to use, such as 8g. The default is half of the machine's. */
    @Parameter(property = "diorama.heap")
    private String heap = "";

    /** Leaves the level and its class as they are. */
    @Parameter(property = "diorama.skip")
    private boolean skip;

    @Parameter(defaultValue = "${project}", readonly = true)
    private @Nullable MavenProject project;

    @Parameter(defaultValue = "${plugin.artifacts}", readonly = true)
    private List<Artifact> libraries = List.of();

    @Override
    public void execute() throws MojoExecutionException, MojoFailureException {
        if (!className.isEmpty()) {
            Objects.requireNonNull(project).addCompileSourceRoot(sources.getPath());
        }
        if (skip) {
            return;
        }
        try {
            run(new ProcessBuilder(command()).redirectErrorStream(true).start());
        } catch (IOException e) {
            throw new MojoExecutionException("Diorama cannot be run: " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new MojoExecutionException("The export was interrupted", e);
        }
    }

    private List<String> command() {
        File jar = libraries.stream()
                .filter(library -> library.getArtifactId().equals("diorama-cli"))
                .findFirst()
                .orElseThrow()
                .getFile();
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                heap.isEmpty() ? "-XX:MaxRAMPercentage=50" : "-Xmx" + heap,
                "-Dfile.encoding=UTF-8",
                "-Dstderr.encoding=UTF-8",
                "-jar",
                jar.getPath(),
                "level",
                scene.getAbsolutePath(),
                folder.getAbsolutePath()));
        if (!className.isEmpty()) {
            command.addAll(List.of("--class=" + className, "--sources=" + sources.getAbsolutePath()));
        }
        return command;
    }

    private void run(Process process) throws IOException, InterruptedException, MojoFailureException {
        Thread stopper = new Thread(process::destroy);
        Runtime.getRuntime().addShutdownHook(stopper);
        try (BufferedReader output = process.inputReader(StandardCharsets.UTF_8)) {
            List<String> lines = new ArrayList<>();
            for (String line = output.readLine(); line != null; line = output.readLine()) {
                lines.add(line);
                if (line.startsWith(scene.getAbsolutePath() + ": ")) {
                    getLog().warn(line);
                } else if (lines.stream().noneMatch(LevelMojo::beginsError)) {
                    getLog().info(line);
                }
            }
            if (process.waitFor() != 0) {
                throw new MojoFailureException(reason(lines));
            }
        } finally {
            process.destroy();
            Runtime.getRuntime().removeShutdownHook(stopper);
        }
    }

    /** Returns the command's error, or else its first line, which says what was wrong with the call. */
    private static String reason(List<String> lines) {
        List<String> error =
                lines.stream().dropWhile(line -> !beginsError(line)).toList();
        return error.isEmpty()
                ? lines.stream().findFirst().orElse("Diorama ended without a message")
                : String.join("\n", error).replaceFirst("^diorama: ", "");
    }

    private static boolean beginsError(String line) {
        return line.startsWith("diorama: ");
    }
}
