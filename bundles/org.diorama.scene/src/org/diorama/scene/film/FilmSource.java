package org.diorama.scene.film;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import org.diorama.base.Digests;
import org.diorama.base.FileStamp;
import org.diorama.base.Limits;
import org.diorama.base.output.OutputGuard;
import org.diorama.graph.SceneGraph;
import org.diorama.model.SceneFile;
import org.diorama.model.scene.RenderSettings;
import org.diorama.model.scene.Scene;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.Subject;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;

/**
 * What a film is made from.
 *
 * @param guard knows the files that it was read from
 * @param digest gives a text that is equal for two sources only if they look alike
 */
public record FilmSource(SceneGraph scene, OutputGuard guard, Supplier<String> digest) {

    /** @param scene the subject's, with any bakes added */
    public static FilmSource of(Subject subject, SceneGraph scene) {
        return subject instanceof Subject.OfScene read
                ? of(read.model(), read.scene(), read.inputs(), "").showing(scene)
                : new FilmSource(scene, new OutputGuard(subject.inputs()), () -> digest(new byte[0], subject.inputs()));
    }

    /**
     * Returns the source of a scene, which may not be saved yet.
     *
     * @param model no other thread may use it from now on
     * @param inputs the scene's own file, and then those that it uses
     * @param unsaved tells apart the versions of whatever else it shows that is not on the disk
     */
    public static FilmSource of(Scene model, CompiledScene compiled, List<Path> inputs, String unsaved) {
        return new FilmSource(compiled.runtime(), new OutputGuard(inputs), () -> {
            // A film adds the settings that change its pictures, which its range and its name do not.
            RenderSettings settings = model.getRender();
            model.setRender(null);
            byte[] content = SceneFile.toBytes(model);
            model.setRender(settings);
            String digest = digest(content, inputs.subList(1, inputs.size())) + unsaved;
            boolean isOutdated = inputs.stream()
                    .anyMatch(file -> compiled.files().containsKey(file)
                            && !FileStamp.of(file).equals(compiled.files().get(file)));
            return isOutdated ? UUID.randomUUID().toString() : digest;
        });
    }

    /** Returns this source with more of its bakes done. */
    public FilmSource showing(SceneGraph other) {
        return new FilmSource(other, guard, digest);
    }

    private static String digest(byte[] content, List<Path> files) {
        Bundle program = FrameworkUtil.getBundle(FilmSource.class);
        List<String> parts = new ArrayList<>();
        // The order of the files is not the same in every run.
        files.stream().map(FilmSource::digest).sorted().forEach(parts::add);
        parts.add(HexFormat.of().formatHex(Digests.sha256().digest(content)));
        parts.add(program == null ? "" : program.getVersion().toString());
        return String.join(" ", parts);
    }

    private static String digest(Path file) {
        MessageDigest hash = Digests.sha256();
        try (OutputStream sink = new DigestOutputStream(OutputStream.nullOutputStream(), hash)) {
            Limits.sizeOf(file);
            Files.copy(file, sink);
            return file.getFileName() + "=" + HexFormat.of().formatHex(hash.digest());
        } catch (IOException unreadable) {
            return file.getFileName() + " is missing";
        }
    }
}
