package org.diorama.jme;

import com.jme3.asset.AssetManager;
import com.jme3.material.MatParam;
import com.jme3.material.Material;
import com.jme3.material.MaterialDef;
import com.jme3.material.RenderState;
import com.jme3.material.RenderState.BlendMode;
import com.jme3.material.RenderState.FaceCullMode;
import com.jme3.material.TechniqueDef;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.VertexBuffer.Type;
import com.jme3.shader.VarType;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.diorama.drawing.Stage;
import org.diorama.drawing.gpu.Attribute;
import org.diorama.drawing.gpu.Copies;
import org.diorama.drawing.gpu.Look;
import org.diorama.drawing.gpu.Program;
import org.diorama.drawing.gpu.Shape;
import org.diorama.drawing.gpu.Texels;

/** The engine's meshes and materials for a level's shapes and looks. */
final class JmeAssets {
    static final String SHADOW_TECHNIQUE = "PreShadow";

    private static final Map<Attribute, Type> BUFFERS = Map.of(
            Attribute.POSITION, Type.Position,
            Attribute.NORMAL, Type.Normal,
            Attribute.UV, Type.TexCoord,
            Attribute.SECOND_UV, Type.TexCoord2,
            Attribute.TANGENT, Type.Tangent,
            Attribute.COLOUR, Type.Color,
            Attribute.JOINTS, Type.TexCoord3,
            Attribute.WEIGHTS, Type.TexCoord4);

    /** @param own the names of the uniforms that a material sets */
    private record Kind(Program program, Program inShadowMap, Set<String> own) {}

    private static final class Dressed {
        final Material material;
        int version = -1;

        Dressed(Material material) {
            this.material = material;
        }
    }

    final JmeTextures textures = new JmeTextures();
    final SharedLight light = new SharedLight(textures);

    private final AssetManager assets;
    private final Map<Kind, MaterialDef> definitions = new HashMap<>();
    private final Copies<Shape, Mesh> meshes =
            new Copies<>(JmeAssets::meshOf, mesh -> mesh.getBufferList().forEach(VertexBuffer::dispose));
    private final Map<Look, Dressed> materials = new HashMap<>();

    JmeAssets(AssetManager assets) {
        this.assets = assets;
    }

    /** Starts on another export. What that does not use goes at the next {@link #sweep}. */
    void forgetUses() {
        materials.clear();
        meshes.forgetUses();
        textures.copies.forgetUses();
    }

    void sweep() {
        meshes.sweep();
        textures.copies.sweep();
    }

    Mesh mesh(Shape shape) {
        return meshes.of(shape);
    }

    Material material(Look look, Stage stage) {
        return materials.computeIfAbsent(look, absent -> dress(look, stage)).material;
    }

    /** Gives the materials the values that keys and actors have changed. */
    void refresh() {
        materials.forEach(this::refresh);
    }

    private void refresh(Look look, Dressed dressed) {
        Material material = dressed.material;
        Texels pose = look.values.textures().get("pose");
        if (pose != null) {
            textures.of(pose);
        }
        if (dressed.version == look.values.version()) {
            return;
        }
        dressed.version = look.values.version();
        for (MatParam declared : material.getMaterialDef().getMaterialParams()) {
            float[] numbers = look.values.numbers().get(declared.getName());
            Texels texels = look.values.textures().get(declared.getName());
            VarType type = declared.getVarType();
            if (numbers != null) {
                material.setParam(declared.getName(), type, Conversions.valueOf(type, numbers));
            } else if (texels != null) {
                material.setTextureParam(declared.getName(), type, textures.of(texels));
            }
        }
    }

    private Dressed dress(Look look, Stage stage) {
        Set<String> own = new HashSet<>(look.values.numbers().keySet());
        own.addAll(look.values.textures().keySet());
        Material material = new Material(
                definitions.computeIfAbsent(new Kind(stage.lit(look.program), look.inShadowMap(), own), this::define));
        material.setName(look.name);
        RenderState state = material.getAdditionalRenderState();
        state.setFaceCullMode(look.isDoubleSided ? FaceCullMode.Off : FaceCullMode.Back);
        state.setBlendMode(look.layer.isBlended() ? BlendMode.PremultAlpha : BlendMode.Off);
        state.setDepthWrite(look.layer.writesDepth());
        Dressed dressed = new Dressed(material);
        refresh(look, dressed);
        return dressed;
    }

    private MaterialDef define(Kind kind) {
        MaterialDef definition = new MaterialDef(assets, "Diorama " + kind.program.fragment());
        for (Program.Uniform uniform : kind.program.uniforms()) {
            VarType type = Conversions.typeOf(uniform);
            if (kind.own.contains(uniform.name()) && type.isTextureType()) {
                definition.addMaterialParamTexture(type, uniform.name(), null, null);
            } else if (kind.own.contains(uniform.name())) {
                definition.addMaterialParam(type, uniform.name(), null);
            }
        }
        Map.of(TechniqueDef.DEFAULT_TECHNIQUE_NAME, kind.program, SHADOW_TECHNIQUE, kind.inShadowMap)
                .forEach((name, program) -> {
                    TechniqueDef technique = new TechniqueDef(name, definitions.size());
                    technique.setShaderFile(program.vertex(), program.fragment(), "GLSL150", "GLSL150");
                    technique.setLogic(new ProgramLogic(program, kind.own, light));
                    definition.addTechniqueDef(technique);
                });
        return definition;
    }

    private static Mesh meshOf(Shape shape) {
        Mesh mesh = new Mesh();
        shape.attributes.forEach(
                (attribute, numbers) -> mesh.setBuffer(BUFFERS.get(attribute), attribute.size, numbers));
        mesh.setBuffer(Type.Index, 3, shape.indices);
        mesh.setBound(Conversions.box(shape.bounds));
        mesh.setStatic();
        return mesh;
    }
}
