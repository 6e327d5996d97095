package org.diorama.render.internal.light;

import java.util.List;
import org.diorama.assets.light.HdrImage;
import org.diorama.graph.EnvironmentLight;
import org.diorama.graph.Sunlight;
import org.diorama.render.internal.gl.CompoundResource;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.Program;
import org.diorama.render.internal.gl.ResourceSlot;
import org.diorama.render.internal.gl.Shader;
import org.diorama.render.internal.gl.Texture;
import org.diorama.render.internal.pass.Lighting;
import org.diorama.render.internal.pass.PassCamera;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix3d;
import org.joml.Vector3dc;
import org.lwjgl.opengl.GL41C;

/** An environment on the GPU: its source, which is also the background, and the cubemap that lights from it. */
public final class EnvironmentMaps extends CompoundResource {
    private static final Shader BACKGROUND = Shader.screen("background.frag");
    private static final Shader SKY = Shader.screen("sky.frag");

    /** A background, with the defines and uniforms that its shader needs. */
    public record Backing(Shader shader, Lighting setUp) {
        /** Draws it behind all that has been drawn. */
        public void draw(Device device, PassCamera camera) {
            setUp.use(device, shader, camera);
            device.drawCorners(3);
        }
    }

    private final Device device;
    private final ResourceSlot<Texture> image = own(new ResourceSlot<>());
    private final ResourceSlot<Texture> sunless = own(new ResourceSlot<>());
    private final ResourceSlot<LightCube> cube = own(new ResourceSlot<>());

    public EnvironmentMaps(Device device) {
        this.device = device;
    }

    /** Returns whether the environment, if there is one, hides the sky. */
    public static boolean hidesSky(@Nullable EnvironmentLight around) {
        return around != null && around.background() && !(around.source() instanceof EnvironmentLight.Sky);
    }

    /**
     * Brings the cubemap up to date, and returns the lighting by it.
     *
     * @param sky sets the uniforms of atmosphere.glsl
     */
    public Lighting update(EnvironmentLight around, Sunlight sun, Lighting sky, PassCamera camera, int side) {
        LightCube light = cube.get(side, () -> new LightCube(device, side));
        boolean isSky = around.source() instanceof EnvironmentLight.Sky;
        boolean isImage = !isSky && !(around.source() instanceof EnvironmentLight.Even);
        return light.update(List.of(around.source(), around.grade(), isSky ? sun : ""), sharp -> {
            Lighting source = sky.and(source(around, false));
            Program kernel = source.apply(device.kernel(source.variant(LightCube.FILL)), camera)
                    .set("side", side)
                    .setInt("taps", isImage ? 4 : 1);
            for (int face = 0; face < Texture.CUBE_FACES; face++) {
                kernel.setInt("face", face).fill(sharp, 0, face);
            }
        });
    }

    /** Returns the sky or the environment as a background. */
    public Backing backing(@Nullable EnvironmentLight around, Lighting sky, boolean showsSun) {
        return around != null && hidesSky(around)
                ? new Backing(BACKGROUND, sky.and(source(around, showsSun)))
                : new Backing(SKY, sky.with("", (program, camera) -> program.set("showsSun", showsSun)));
    }

    /** Returns a background that is only marked as such, and has this light until that is taken out again. */
    public static Backing matte(Vector3dc light) {
        return new Backing(
                BACKGROUND, Lighting.NONE.with("MATTE", (program, camera) -> program.set("matteLight", light)));
    }

    /** Sets the uniforms of environment_source.glsl. A sun that shines by itself shows only if that is asked for. */
    private Lighting source(EnvironmentLight around, boolean showsSun) {
        EnvironmentLight.Grade grade = around.grade();
        Lighting graded = Lighting.NONE.with(
                "",
                (program, camera) -> program.set("grade", grade.brightness(), grade.contrast(), grade.saturation())
                        .set("toSource", new Matrix3d().rotationY(-Math.toRadians(grade.turn()))));
        if (around.source() instanceof EnvironmentLight.Panorama panorama) {
            HdrImage shown = showsSun ? panorama.image() : panorama.lighting();
            Texture held = (shown == panorama.image() ? image : sunless).get(shown, () -> upload(shown));
            return graded.with("PANORAMA", (program, camera) -> program.set("panorama", held));
        } else if (around.source() instanceof EnvironmentLight.Faces faces) {
            Texture held = image.get(faces, () -> upload(faces.images()));
            return graded.with("FACES", (program, camera) -> program.set("faces", held));
        }
        image.free();
        sunless.free();
        return around.source() instanceof EnvironmentLight.Even even
                ? graded.with(
                        "EVEN",
                        (program, camera) ->
                                program.set("evenColour", even.colour().linear()))
                : graded;
    }

    /** Uploads a panorama in full floats, since a sun outshines the largest half float. */
    private static Texture upload(HdrImage panorama) {
        return Texture.flat(Texture.Format.EXACT, panorama.width(), panorama.height())
                .write(0, panorama)
                .mipmapped()
                .set(GL41C.GL_TEXTURE_WRAP_S, GL41C.GL_REPEAT);
    }

    private static Texture upload(List<HdrImage> faces) {
        int side = faces.get(0).width();
        Texture cube = Texture.cube(Texture.Format.EXACT, side, Texture.levelsFor(side));
        for (int face = 0; face < Texture.CUBE_FACES; face++) {
            cube.write(face, faces.get(face));
        }
        return cube.mipmapped();
    }
}
