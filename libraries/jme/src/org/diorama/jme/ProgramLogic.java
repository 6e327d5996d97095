package org.diorama.jme;

import com.jme3.asset.AssetManager;
import com.jme3.light.LightList;
import com.jme3.material.Material.BindUnits;
import com.jme3.material.logic.TechniqueDefLogic;
import com.jme3.renderer.Caps;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.Renderer;
import com.jme3.renderer.TextureUnitException;
import com.jme3.scene.Geometry;
import com.jme3.shader.DefineList;
import com.jme3.shader.Shader;
import com.jme3.shader.UniformBinding;
import com.jme3.shader.VarType;
import com.jme3.texture.Texture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.diorama.drawing.gpu.Program;
import org.diorama.drawing.gpu.Values;
import org.eclipse.jdt.annotation.Nullable;

/** Runs one of Diorama's programs as a technique of a material. */
final class ProgramLogic implements TechniqueDefLogic {
    private static final Map<String, UniformBinding> ENGINES_OWN = Map.of(
            "toWorld", UniformBinding.WorldMatrix,
            "toView", UniformBinding.ViewMatrix,
            "projection", UniformBinding.ProjectionMatrix,
            "cameraPosition", UniformBinding.CameraPosition);

    /** The engine leaves uniforms with this prefix as they are between materials. */
    private static final String SHARED = "g_";

    private final Shader shader = new Shader();
    private final SharedLight light;
    private final List<Program.Uniform> numbers = new ArrayList<>();
    private final List<String> textures = new ArrayList<>();
    private final Map<String, float[]> given = new HashMap<>();
    private @Nullable Values followed;
    private int version;

    /** @param own the names of the uniforms that are the material's parameters */
    ProgramLogic(Program program, Set<String> own, SharedLight light) {
        this.light = light;
        StringBuilder names = new StringBuilder();
        for (Program.Uniform uniform : program.uniforms()) {
            String name = uniform.name();
            UniformBinding binding = ENGINES_OWN.get(name);
            String renamed = binding != null ? SHARED + binding : (own.contains(name) ? "m_" : SHARED) + name;
            names.append("#define " + name + " " + renamed + "\n");
            if (binding != null) {
                shader.addUniformBinding(binding);
            } else if (!own.contains(name) && Conversions.typeOf(uniform).isTextureType()) {
                textures.add(name);
            } else if (!own.contains(name)) {
                numbers.add(uniform);
            }
        }
        Map.of(Shader.ShaderType.Vertex, program.vertex(), Shader.ShaderType.Fragment, program.fragment())
                .forEach((stage, file) ->
                        shader.addSource(stage, file, program.source(file), names.toString(), "GLSL150"));
    }

    @Override
    public Shader makeCurrent(
            @Nullable AssetManager assets,
            @Nullable RenderManager manager,
            @Nullable EnumSet<Caps> caps,
            @Nullable LightList lights,
            @Nullable DefineList defines) {
        return shader;
    }

    @Override
    public void render(
            @Nullable RenderManager manager,
            @Nullable Shader current,
            @Nullable Geometry geometry,
            @Nullable LightList lights,
            @Nullable BindUnits units) {
        Renderer renderer = Objects.requireNonNull(manager).getRenderer();
        setNumbers(light.valuesFor(manager));
        int unit = Objects.requireNonNull(units).textureUnit;
        for (String name : textures) {
            Texture texture = light.texture(name);
            if (texture != null) {
                bind(renderer, unit, texture);
                shader.getUniform(SHARED + name).setValue(VarType.Int, unit++);
            }
        }
        renderer.setShader(shader);
        if (geometry instanceof PieceGeometry piece) {
            piece.draw(renderer);
        } else {
            renderer.renderMesh(Objects.requireNonNull(geometry).getMesh(), geometry.getLodLevel(), 1, null);
        }
    }

    private void setNumbers(Values values) {
        if (values == followed && values.version() == version) {
            return;
        }
        followed = values;
        version = values.version();
        for (Program.Uniform uniform : numbers) {
            float[] now = values.numbers().get(uniform.name());
            if (now != null && !Arrays.equals(given.put(uniform.name(), now), now)) {
                VarType type = Conversions.typeOf(uniform);
                shader.getUniform(SHARED + uniform.name()).setValue(type, Conversions.valueOf(type, now));
            }
        }
    }

    private static void bind(Renderer renderer, int unit, Texture texture) {
        try {
            renderer.setTexture(unit, texture);
        } catch (TextureUnitException e) {
            throw new IllegalStateException("A material of the level has too many textures.", e);
        }
    }
}
