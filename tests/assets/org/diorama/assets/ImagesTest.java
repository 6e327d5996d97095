package org.diorama.assets;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import javax.imageio.ImageIO;
import org.diorama.assets.image.ImageFiles;
import org.diorama.assets.texture.GeneratedTexture;
import org.diorama.base.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImagesTest {
    @TempDir
    Path folder;

    @Test
    void aPngKeepsEveryChannel() throws IOException {
        Pixels pixels = new Pixels(1, 2, new byte[] {1, 2, 3, 0, -1, -128, 7, 100});
        Path file = folder.resolve("a.png");
        ImageFiles.writePng(pixels, file);
        assertEquals(0x64ff8007, ImageIO.read(file.toFile()).getRGB(0, 1));
        assertArrayEquals(pixels.rgba(), ImageFiles.read(file).rgba());
    }

    @Test
    void greyIsNotBrightened() throws IOException {
        BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_USHORT_GRAY);
        image.getRaster().setSample(0, 0, 0, 128 * 257);
        Path file = folder.resolve("grey.png");
        ImageIO.write(image, "png", file.toFile());
        assertEquals(0xff808080, ImageFiles.read(file).argb(0, 0));
    }

    @Test
    void aHugeHeaderIsRefused() throws IOException {
        Path file = folder.resolve("huge.png");
        ImageFiles.writePng(new Pixels(1, 1, new byte[4]), file);
        byte[] bytes = Files.readAllBytes(file);
        ByteBuffer.wrap(bytes).putInt(16, 40_000).putInt(20, 40_000);
        Files.write(file, bytes);
        assertTrue(assertThrows(InputException.class, () -> ImageFiles.read(file))
                .getMessage()
                .contains("40000 pixels a side"));
    }

    @Test
    void generatedTexturesChangeNoMoreAcrossTheirEdgesThanInside() {
        for (GeneratedTexture texture :
                EnumSet.complementOf(EnumSet.of(GeneratedTexture.NEEDLES, GeneratedTexture.LEAVES))) {
            assertSame(texture.colour(), texture.colour());
            for (Pixels image : List.of(texture.colour(), texture.normals())) {
                for (boolean rows : List.of(true, false)) {
                    long inside = 0;
                    for (int line = 1; line < image.width(); line++) {
                        inside = Math.max(inside, step(image, line - 1, line, rows));
                    }
                    assertTrue(inside > 0 && step(image, image.width() - 1, 0, rows) < 1.2 * inside, texture.name());
                }
            }
        }
    }

    private static long step(Pixels image, int from, int to, boolean rows) {
        long sum = 0;
        for (int i = 0; i < image.width(); i++) {
            int a = rows ? image.argb(i, from) : image.argb(from, i);
            int b = rows ? image.argb(i, to) : image.argb(to, i);
            sum += Math.abs((a >> 8 & 255) - (b >> 8 & 255));
        }
        return sum;
    }
}
