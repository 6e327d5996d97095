package org.diorama.drawing.files;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.diorama.base.InputException;
import org.diorama.base.Jpegs;
import org.diorama.base.Limits;
import org.diorama.drawing.gpu.Texels;

/** An image of red, green, blue and straight alpha, top row first. */
public record Picture(int width, int height, byte[] rgba) {
    /** The longest side that every desktop's OpenGL takes. */
    private static final int LARGEST_SIDE = 16_384;

    public static Picture read(Path file) throws IOException {
        Limits.requireMemory(file, Files.size(file));
        return decode(file, Files.readAllBytes(file));
    }

    /** Decodes a PNG or JPEG image. The file is named in messages. */
    static Picture decode(Path file, byte[] bytes) throws InputException {
        try (ImageInputStream in =
                new MemoryCacheImageInputStream(new ByteArrayInputStream(Jpegs.withoutProfile(bytes)))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new InputException(file, "an image is neither PNG nor JPEG");
            }
            ImageReader reader = readers.next();
            reader.setInput(in);
            Limits.requireAtMost(
                    file, Math.max(reader.getWidth(0), reader.getHeight(0)), LARGEST_SIDE, "pixels a side");
            Limits.requireMemory(file, 12L * reader.getWidth(0) * reader.getHeight(0));
            return of(reader.read(0));
        } catch (InputException e) {
            throw e;
        } catch (IOException e) {
            throw new InputException(file, "an image is damaged", e);
        }
    }

    /** Takes the stored numbers where there are such, since Java would brighten grey ones. */
    private static Picture of(BufferedImage image) {
        int width = image.getWidth();
        Raster raster = image.getRaster();
        int bands = raster.getNumBands();
        int colours = image.getColorModel().getNumColorComponents();
        boolean isStored =
                bands >= colours && image.getColorModel().getColorSpace().getType() != ColorSpace.TYPE_CMYK;
        int most = (1 << raster.getSampleModel().getSampleSize(0)) - 1;
        byte[] rgba = new byte[4 * width * image.getHeight()];
        int[] row = new int[bands * width];
        for (int y = 0; y < image.getHeight(); y++) {
            raster.getPixels(0, y, width, 1, row);
            for (int x = 0; x < width; x++) {
                int argb = isStored ? 0 : image.getRGB(x, y);
                for (int channel = 0; channel < 4; channel++) {
                    int band = channel == 3 ? colours : channel % colours;
                    int stored = band < bands ? row[bands * x + band] * 255 / most : 255;
                    rgba[4 * (y * width + x) + channel] = (byte) (isStored ? stored : argb >> (16 - 8 * channel & 31));
                }
            }
        }
        return new Picture(width, image.getHeight(), rgba);
    }

    /** Returns the image as a square, each of whose pixels is the mean of some points of this one. */
    public Picture square(int side) {
        if (width == side && height == side) {
            return this;
        }
        int taps = Math.max(1, Math.min(4, Math.max(width, height) / side));
        byte[] result = new byte[4 * side * side];
        IntStream.range(0, side * side).parallel().forEach(pixel -> {
            for (int channel = 0; channel < 4; channel++) {
                double sum = 0;
                for (int tap = 0; tap < taps * taps; tap++) {
                    double x = (pixel % side + (tap % taps + 0.5) / taps) * width / side - 0.5;
                    double y = (pixel / side + (tap / taps + 0.5) / taps) * height / side - 0.5;
                    sum += between(x, y, channel);
                }
                result[4 * pixel + channel] = (byte) Math.round(sum / (taps * taps));
            }
        });
        return new Picture(side, side, result);
    }

    public Texels texels(Texels.Sampling sampling) {
        Texels texels = new Texels(Texels.Format.COLOUR, width, height, 0, sampling);
        texels.write().put(rgba);
        return texels;
    }

    private double between(double x, double y, int channel) {
        int left = (int) Math.floor(x);
        int top = (int) Math.floor(y);
        double sum = 0;
        for (int corner = 0; corner < 4; corner++) {
            int column = left + corner % 2;
            int row = top + corner / 2;
            int at = Math.floorMod(row, height) * width + Math.floorMod(column, width);
            sum += (1 - Math.abs(x - column)) * (1 - Math.abs(y - row)) * (rgba[4 * at + channel] & 255);
        }
        return sum;
    }
}
