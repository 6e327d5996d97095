package org.diorama.terrain.io.codec;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.Region;
import org.diorama.terrain.io.grid.Windows;
import org.eclipse.jdt.annotation.Nullable;

/** Reads a WebP image, in whose colours heights are coded as a rule. */
public final class WebpHeights {
    private static final int START_BYTES = 4096;

    private WebpHeights() {}

    public static DecodedGrid read(Path file, @Nullable Region wanted, Progress progress) throws IOException {
        String start;
        try (InputStream in = Files.newInputStream(file)) {
            start = new String(in.readNBytes(START_BYTES), StandardCharsets.ISO_8859_1);
        }
        if (!start.matches("(?s)RIFF....WEBP.*")) {
            throw new InputException(file, "it is not a WebP image");
        }
        Pixels image = ImageFiles.read(file);
        DecodedGrid decoded = new DecodedGrid(file, Windows.checkedRaster(file, image.width(), image.height()), wanted);
        decoded.fullScale = 255;
        Region window = decoded.window;
        byte[] bytes = image.rgba();
        PngHeights.readRows(
                (y, rgba) -> {
                    int first = 4 * ((window.y0() + y) * image.width() + window.x0());
                    Arrays.setAll(rgba, i -> bytes[first + i] & 0xff);
                },
                decoded,
                progress);
        if (start.contains("VP8 ")) {
            decoded.notes.add("The image was compressed with loss, so its heights are not exact.");
        }
        return decoded;
    }
}
