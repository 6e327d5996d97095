package org.diorama.render.internal.light;

import java.util.List;
import java.util.function.BiConsumer;
import org.diorama.graph.Viewpoint;
import org.diorama.render.internal.gl.CompoundResource;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.Shader;
import org.diorama.render.internal.gl.Target;
import org.diorama.render.internal.gl.Texture;
import org.diorama.render.internal.gl.Texture.Format;
import org.diorama.render.internal.pass.Lighting;
import org.diorama.render.internal.pass.PassCamera;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Captures the scene around a point, to light with. */
public final class Probe extends CompoundResource {
    private static final Shader COPY = LightCube.FILL.with("PICTURE");
    private static final double NEAR_PLANE = 0.02;

    private final Device device;
    private final Target picture;
    private final LightCube cube;

    public Probe(Device device, int side) {
        this.device = device;
        picture = own(new Target(side, side, 1, Format.LIGHT, Format.DEPTH));
        cube = own(new LightCube(device, side));
    }

    /** Captures the scene unless the inputs equal those of the last capture, and returns the lighting by it. */
    public Lighting update(Vector3dc position, List<Object> inputs, BiConsumer<Target, PassCamera> draw) {
        return cube.update(inputs, sharp -> {
            for (int face = 0; face < Texture.CUBE_FACES; face++) {
                Vector3d ahead = new Vector3d().setComponent(face / 2, 1 - face % 2 * 2);
                Vector3d up = face / 2 == 1 ? new Vector3d(0, 0, 1) : new Vector3d(0, 1, 0);
                Quaterniond turn =
                        new Matrix3d().setLookAlong(ahead, up).transpose().getNormalizedRotation(new Quaterniond());
                PassCamera camera = PassCamera.of(new Viewpoint(position, turn, 90), 1, NEAR_PLANE);
                draw.accept(picture, camera);
                camera.apply(device.kernel(COPY))
                        .set("picture", picture.texture(Format.LIGHT))
                        .set("side", picture.width())
                        .setInt("face", face)
                        .fill(sharp, 0, face);
            }
        });
    }
}
