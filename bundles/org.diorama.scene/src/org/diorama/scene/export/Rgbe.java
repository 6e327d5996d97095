package org.diorama.scene.export;

import org.diorama.assets.light.HdrImage;
import org.diorama.base.Numbers;
import org.diorama.base.Vec3;
import org.joml.Vector3d;

/** An HDR image in four bytes a pixel: red, green and blue, which count in units of 2 to the fourth minus 136. */
public record Rgbe(int width, int height, byte[] bytes) {
    /** Packs an image, and averages blocks of pixels where it is wider than wanted. */
    public static Rgbe of(HdrImage image, int widest) {
        int block = (image.width() + widest - 1) / widest;
        int width = Math.max(1, image.width() / block);
        int height = Math.max(1, image.height() / block);
        byte[] bytes = new byte[4 * width * height];
        Vector3d mean = new Vector3d();
        for (int pixel = 0; pixel < width * height; pixel++) {
            mean.zero();
            for (int i = 0; i < block * block; i++) {
                Vec3 colour = image.at(
                        pixel % width * image.width() / width + i % block,
                        Math.min(image.height() - 1, pixel / width * image.height() / height + i / block));
                mean.add(colour.x(), colour.y(), colour.z());
            }
            mean.div(block * block);
            int exponent = Numbers.clamp(Math.getExponent(mean.get(mean.maxComponent())) + 1, -128, 127);
            for (int channel = 0; channel < 3; channel++) {
                bytes[4 * pixel + channel] =
                        (byte) Numbers.clamp((int) Math.round(Math.scalb(mean.get(channel), 8 - exponent)), 0, 255);
            }
            bytes[4 * pixel + 3] = (byte) (exponent + 128);
        }
        return new Rgbe(width, height, bytes);
    }
}
