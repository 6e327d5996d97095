package org.diorama.jme;

import com.jme3.renderer.RenderManager;
import com.jme3.texture.Texture;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.diorama.drawing.Daylight;
import org.diorama.drawing.gpu.Texels;
import org.diorama.drawing.gpu.Values;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Vector3d;

/** The values that all of a level's materials share, for the camera that is drawing. */
final class SharedLight {
    private final JmeTextures textures;
    private final Map<String, Texture> shadowMaps = new HashMap<>();
    private final Vector3d eye = new Vector3d(Double.NaN);
    private Optional<Daylight> daylight = Optional.empty();
    private Values values = new Values();

    SharedLight(JmeTextures textures) {
        this.textures = textures;
    }

    /** Takes the light as it is now. */
    void follow(Daylight now) {
        daylight = Optional.of(now);
        eye.set(Double.NaN);
    }

    void setShadowMap(String name, Texture map) {
        shadowMaps.put(name, map);
    }

    Values valuesFor(RenderManager manager) {
        Vector3d place = Conversions.toJoml(manager.getCurrentCamera().getLocation());
        if (!place.equals(eye) && daylight.isPresent()) {
            values = daylight.get()
                    .from(eye.set(place))
                    .set("isAnisotropic", textures.isAnisotropic)
                    .set("encodesSrgb", !manager.getRenderer().isLinearizeSrgbImages());
        }
        return values;
    }

    @Nullable
    Texture texture(String name) {
        Texels texels = values.textures().get(name);
        return texels == null ? shadowMaps.get(name) : textures.of(texels);
    }
}
