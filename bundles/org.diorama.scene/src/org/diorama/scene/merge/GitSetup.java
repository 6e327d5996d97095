package org.diorama.scene.merge;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.base.InputException;
import org.diorama.base.SafeFiles;
import org.diorama.scene.compile.BakeCache;

/**
 * Makes a Git repository compare and merge scenes and terrains with Diorama. It writes Git's files itself, so it needs
 * no {@code git} program.
 *
 * <p>The attributes name the merge driver {@code binary}, which the clone's configuration then redefines. Under any
 * other name, JGit and a clone that is not set up would merge scenes as text, which can leave one that does not open.
 */
public final class GitSetup {
    private static final String CONFIG = "diorama.config";

    private static final List<String> ATTRIBUTES = List.of(
            "# Never merged as text. Run \"diorama git-setup\" in each clone to let Diorama merge them.",
            "*.diorama merge=binary diff=diorama",
            "*.terrain merge=binary diff=diorama -text");

    private GitSetup() {}

    /** Returns the top folder of the working tree that holds a folder. */
    public static Path repositoryOf(Path folder) throws InputException {
        if (!Files.isDirectory(folder)) {
            throw new InputException(folder, "it is not a folder");
        }
        for (Path at = folder.toAbsolutePath().normalize(); at != null; at = at.getParent()) {
            if (Files.exists(at.resolve(".git"))) {
                return at;
            }
        }
        throw new InputException(folder, "it is in no Git repository. Create one first, as with git init");
    }

    /**
     * Sets a repository up, and returns the files that had to change.
     *
     * @param program the words that start Diorama's command line
     */
    public static List<Path> run(Path repository, List<String> program) throws InputException {
        Path git = gitFolder(repository);
        Path config = git.resolve("config");
        if (!Files.isRegularFile(config)) {
            throw new InputException(git, "it is not the folder of a Git repository");
        }
        List<Path> changed = new ArrayList<>();
        write(git.resolve(CONFIG), drivers(program).getBytes(StandardCharsets.UTF_8), changed);
        if (read(config).lines().noneMatch(line -> line.strip().matches("path\\s*=\\s*diorama\\.config"))) {
            append(config, List.of("[include]", "\tpath = " + CONFIG), changed);
        }
        addMissing(repository.resolve(".gitattributes"), ATTRIBUTES, changed);
        addMissing(repository.resolve(".gitignore"), List.of(BakeCache.FOLDER + "/"), changed);
        return changed;
    }

    /** Returns the words that start the command line of the installation that is running. */
    public static List<String> thisProgram() {
        String installation = System.getProperty("osgi.install.area");
        if (installation == null) {
            return List.of("diorama");
        }
        // Eclipse does not escape the paths in these addresses.
        File script = new File(installation.replaceFirst("^file:", ""), "diorama");
        if (script.isFile() && File.separatorChar == '/') {
            return List.of(script.getPath());
        }
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:MaxRAMPercentage=50",
                "-Djava.awt.headless=true",
                "-cp",
                Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                        .map(entry -> new File(entry).getAbsolutePath())
                        .collect(Collectors.joining(File.pathSeparator)),
                "org.eclipse.equinox.launcher.Main",
                "-install",
                installation,
                "-configuration",
                System.getProperty("osgi.configuration.area"),
                "-application",
                "org.diorama.cli.main",
                "-data",
                "@none",
                "-nosplash");
    }

    /** Git runs both drivers in a shell. It gives that of a diff only the path if the file is unmerged. */
    private static String drivers(List<String> program) {
        String command = program.stream()
                .map(word -> "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
        String merge = "case %P in *.diorama|*.terrain) " + command.replace("%", "%%")
                + " merge --name ./%P %O %A %B %A;; *) exit 1;; esac";
        String diff = "show() { printf 'diorama diff %s\\n' \"$1\"; case \"$3 $6\" in ' ') echo unmerged;;"
                + " '. '*) echo added;; *' .') echo removed;; *) " + command
                + " diff --name \"./${8:-$1}\" -- \"$2\" \"$5\" || :;; esac; }; show";
        return String.join(
                "\n",
                "# Written by \"diorama git-setup\", which replaces this file each time.",
                "[merge \"binary\"]",
                "\tname = Diorama for scenes and terrains; any other file stays ours, and in conflict",
                "\tdriver = " + quoted(merge),
                "[diff \"diorama\"]",
                "\tcommand = " + quoted(diff),
                "");
    }

    private static String quoted(String value) {
        return '"' + value.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
    }

    /** In a submodule or a further working tree, {@code .git} is a file that names the folder. */
    private static Path gitFolder(Path repository) throws InputException {
        Path git = repository.resolve(".git");
        if (Files.isRegularFile(git)) {
            git = repository.resolve(pathIn(git).replaceFirst("^gitdir: ", ""));
        }
        return git.resolve(pathIn(git.resolve("commondir"))).normalize();
    }

    private static String pathIn(Path file) throws InputException {
        return new String(bytesOf(file), StandardCharsets.UTF_8).strip();
    }

    private static void addMissing(Path file, List<String> lines, List<Path> changed) throws InputException {
        List<String> missing = new ArrayList<>(lines);
        missing.removeAll(read(file).lines().map(String::strip).toList());
        if (missing.stream().anyMatch(line -> !line.startsWith("#"))) {
            append(file, missing, changed);
        }
    }

    private static void append(Path file, List<String> lines, List<Path> changed) throws InputException {
        String old = read(file);
        String end = old.contains("\r\n") ? "\r\n" : "\n";
        String text = old + (old.isEmpty() || old.endsWith("\n") ? "" : end) + String.join(end, lines) + end;
        write(file, text.getBytes(StandardCharsets.ISO_8859_1), changed);
    }

    private static void write(Path file, byte[] content, List<Path> changed) throws InputException {
        if (Files.isSymbolicLink(file) && file.getFileName().toString().startsWith(".git")) {
            throw new InputException(file, "it is a link, which Git does not follow");
        } else if (!Arrays.equals(content, bytesOf(file))) {
            SafeFiles.write(file, content);
            changed.add(file);
        }
    }

    /** Returns a character for each byte, so that a file in any encoding is written back as it was. */
    private static String read(Path file) throws InputException {
        return new String(bytesOf(file), StandardCharsets.ISO_8859_1);
    }

    private static byte[] bytesOf(Path file) throws InputException {
        try {
            return Files.exists(file) ? Files.readAllBytes(file) : new byte[0];
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }
}
