package org.diorama.model;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.SafeFiles;
import org.diorama.model.scene.Scene;
import org.eclipse.emf.common.util.URI;

/** Reads and writes *.diorama files. */
public final class SceneFile {
    public static final String EXTENSION = "diorama";
    public static final int FORMAT_VERSION = 2;

    private static final long MOST_BYTES = 256L << 20;
    private static final URI NO_FILE = URI.createURI("scene." + EXTENSION);

    private SceneFile() {}

    public static Scene read(Path file) throws InputException {
        try {
            Limits.requireAtMost(file, Limits.sizeOf(file), MOST_BYTES, "bytes");
            Limits.requireMemory(file, 12 * Files.size(file));
            return read(file, Files.readAllBytes(file));
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    /** @param file what errors call it */
    public static Scene read(Path file, byte[] bytes) throws InputException {
        try {
            return new SceneResource(NO_FILE).read(file, bytes);
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    /** Returns the file's content. It reads the model, so it belongs to the model's thread. */
    public static byte[] toBytes(Scene scene) {
        try (var out = new ByteArrayOutputStream()) {
            attached(scene).eResource().save(out, null);
            return out.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Makes a scene be written with the line ends that another was read with. */
    public static void copyLineEnds(Scene from, Scene to) {
        if (from.eResource() instanceof SceneResource read) {
            ((SceneResource) attached(to).eResource()).getDefaultSaveOptions().putAll(read.getDefaultSaveOptions());
        }
    }

    /** Puts the scene into a resource of its own, unless it is in one. */
    private static Scene attached(Scene scene) {
        if (scene.eResource() == null) {
            new SceneResource(NO_FILE).getContents().add(scene);
        }
        return scene;
    }

    public static void write(Path file, Scene scene) throws InputException {
        SafeFiles.write(file, toBytes(scene));
    }
}
