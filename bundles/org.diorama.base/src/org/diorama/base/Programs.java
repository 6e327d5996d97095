package org.diorama.base;

import java.io.File;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;

/** Finds other programs that the user has installed. */
public final class Programs {
    private Programs() {}

    /** Finds a program in the folders of the PATH. The name is without Windows's ".exe". */
    public static Optional<Path> find(String name) {
        return find(name, Objects.toString(System.getenv("PATH"), ""));
    }

    /** Relative folders are passed over, so that no program beside a scene is ever run. */
    public static Optional<Path> find(String name, String searchPath) {
        for (String entry : searchPath.split(File.pathSeparator)) {
            File folder = new File(entry.replace("\"", ""));
            File program = new File(folder, File.separatorChar == '\\' ? name + ".exe" : name);
            if (folder.isAbsolute() && program.isFile() && program.canExecute()) {
                return Optional.of(program.toPath());
            }
        }
        return Optional.empty();
    }
}
