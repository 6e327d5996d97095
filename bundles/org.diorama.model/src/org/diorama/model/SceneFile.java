package org.diorama.model;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.SafeFiles;
import org.diorama.model.scene.Scene;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.xmi.FeatureNotFoundException;
import org.eclipse.emf.ecore.xmi.IllegalValueException;
import org.eclipse.emf.ecore.xmi.UnresolvedReferenceException;
import org.eclipse.emf.ecore.xmi.XMLResource;
import org.xml.sax.InputSource;

/** Reads and writes *.diorama files. */
public final class SceneFile {
    public static final String EXTENSION = "diorama";
    public static final int FORMAT_VERSION = 1;

    private static final long MOST_BYTES = 256L << 20;

    private SceneFile() {}

    public static Scene read(Path file) throws InputException {
        SceneResource resource = new SceneResource();
        try {
            long size = Limits.sizeOf(file);
            Limits.requireAtMost(file, size, MOST_BYTES, "bytes");
            Limits.requireMemory(file, 12 * size);
            String text = SceneText.decodeAndCheck(file, Files.readAllBytes(file));
            if (text.contains("\r\n")) {
                resource.getDefaultSaveOptions().put(Resource.OPTION_LINE_DELIMITER, "\r\n");
            }
            resource.setIntrinsicIDToEObjectMap(new HashMap<>());
            resource.load(
                    new InputSource(new StringReader(text)), Map.of(XMLResource.OPTION_DEFER_IDREF_RESOLUTION, true));
            resource.setIntrinsicIDToEObjectMap(null);
        } catch (IOException | RuntimeException e) {
            throw resource.getErrors().isEmpty()
                    ? InputException.of(file, e)
                    : new InputException(file, describe(resource.getErrors().get(0)), e);
        }
        Scene scene = (Scene) resource.getContents().get(0);
        Scenes.complete(scene);
        Ranges.check(file, scene);
        return scene;
    }

    /** The file's content. It reads the model, so it belongs to the model's thread. */
    public static byte[] toBytes(Scene scene) {
        try (var out = new ByteArrayOutputStream()) {
            attached(scene).eResource().save(out, null);
            return out.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Puts the scene into a resource of its own, unless it is in one. */
    public static Scene attached(Scene scene) {
        if (scene.eResource() == null) {
            new SceneResource().getContents().add(scene);
        }
        return scene;
    }

    public static void write(Path file, Scene scene) throws InputException {
        SafeFiles.write(file, toBytes(scene));
    }

    private static String describe(Resource.Diagnostic error) {
        String cause;
        if (error instanceof FeatureNotFoundException unknown) {
            cause = "'" + unknown.getName() + "' is not known here";
        } else if (error instanceof UnresolvedReferenceException missing) {
            cause = "nothing has the id '" + missing.getReference() + "'";
        } else if (error instanceof IllegalValueException wrong) {
            String value = wrong.getValue() instanceof String text ? "'" + text + "'" : "this";
            cause = value + " is not a valid " + wrong.getFeature().getName();
        } else {
            cause = error.getMessage().replaceFirst("\\.? \\([^(]*\\)$", "");
        }
        return error.getLine() > 0 ? "line " + error.getLine() + ": " + cause : cause;
    }
}
