package org.diorama.scene.film;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.diorama.base.SafeFiles;
import org.diorama.render.frame.DeepFrame;

/** What pictures are written as. */
public enum FilmFormat {
    PNG("PNG", "png", DeepFrame.Encoding.NONE),
    DEEP_PNG("PNG, 16 bits", "png", DeepFrame.Encoding.SHOWN),
    EXR("EXR, linear with depth", "exr", DeepFrame.Encoding.LINEAR),
    MP4("MP4 video (H.264)", "mp4", DeepFrame.Encoding.NONE),
    WEBM("WebM video (VP9)", "webm", DeepFrame.Encoding.NONE),
    MOV("QuickTime video (ProRes)", "mov", DeepFrame.Encoding.SHOWN);

    /** The ends of the names, as a clause. */
    public static final String ENDINGS = ".png, .exr, .mp4, .webm or .mov";

    private final String label;
    private final String extension;
    private final DeepFrame.Encoding encoding;

    FilmFormat(String label, String extension, DeepFrame.Encoding encoding) {
        this.label = label;
        this.extension = extension;
        this.encoding = encoding;
    }

    /**
     * Returns the format that a file's extension names.
     *
     * @param sixteenBits chooses among the kinds of PNG
     */
    public static Optional<FilmFormat> of(Path file, boolean sixteenBits) {
        return Arrays.stream(values())
                .filter(format -> format.extension.equals(SafeFiles.extension(file)))
                .findFirst()
                .map(format -> format == PNG && sixteenBits ? DEEP_PNG : format);
    }

    public String extension() {
        return extension;
    }

    public boolean isVideo() {
        return this == MP4 || this == WEBM || this == MOV;
    }

    public boolean holdsAlpha() {
        return this != MP4;
    }

    DeepFrame.Encoding encoding() {
        return encoding;
    }

    @Override
    public String toString() {
        return label;
    }
}
