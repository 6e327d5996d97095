package org.diorama.assets.interior;

import java.util.List;
import java.util.Optional;
import org.diorama.assets.Pixels;
import org.diorama.assets.Sampling;
import org.diorama.assets.Technique;
import org.diorama.assets.UniformValues;

/**
 * Rooms behind flat facades. The outside wall's colour and normals are the material's standard maps.
 *
 * @param colourLayers ceiling, floor, back wall, side walls, furniture, and the outside wall's glow
 * @param dataLayers detail normal, glass normal and specular
 */
public record InteriorMapping(
        UniformValues values,
        List<Pixels> colourLayers,
        List<Pixels> dataLayers,
        Optional<Pixels> variation,
        Optional<Pixels> lightNoise,
        Optional<Pixels> cubemap)
        implements Technique {
    private static final Sampling UNMIPPED = new Sampling(true, false, false, Sampling.Wrap.CLAMP, Sampling.Wrap.CLAMP);
    private static final Pixels NOTHING = new Pixels(1, 1, new byte[4]);

    @Override
    public String shader() {
        return "interior.frag";
    }

    @Override
    public void bind(Uniforms uniforms) {
        values.bind(uniforms);
        uniforms.set("colourLayers", colourLayers, true);
        uniforms.set("dataLayers", dataLayers, false);
        uniforms.set("hasVariationImage", variation.isPresent());
        uniforms.set("variationImage", variation.orElse(NOTHING), UNMIPPED, false);
        uniforms.set("hasLightImage", lightNoise.isPresent());
        uniforms.set("lightImage", lightNoise.orElse(NOTHING), UNMIPPED, false);
        uniforms.set("hasReflectionImage", cubemap.isPresent());
        uniforms.set("reflectionImage", cubemap.orElse(NOTHING), UNMIPPED, true);
    }

    @Override
    public boolean isAnimated() {
        return values.byName().keySet().stream()
                .anyMatch(name -> (name.equals("flicker") || name.contains("Scroll") || name.endsWith("FrameRate"))
                        && values.number(name) != 0);
    }
}
