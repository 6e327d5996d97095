package org.diorama.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.model.Node;
import com.badlogic.gdx.graphics.g3d.model.NodePart;
import com.badlogic.gdx.utils.Disposable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.diorama.base.Rgb;
import org.diorama.drawing.Stage;
import org.diorama.drawing.figures.Figure;
import org.diorama.drawing.figures.Sight;
import org.diorama.drawing.gpu.Copies;
import org.diorama.drawing.gpu.Look;
import org.diorama.drawing.gpu.Piece;
import org.diorama.drawing.gpu.Program;
import org.diorama.drawing.gpu.Shape;
import org.diorama.drawing.gpu.Texels;
import org.diorama.drawing.gpu.Values;
import org.joml.Matrix4f;
import org.joml.Vector3fc;

/** Draws the parts of nodes that show a level's figures. */
final class Painter implements Disposable {
    /** A node that shows figures, with its place in the world. */
    record Placed(Node node, Matrix4f toWorld) {}

    private record Draw(PiecePart part, Matrix4f toWorld, float distance) {}

    private final Copies<Texels, GdxTexture> textures = new Copies<>(GdxTexture::new, GdxTexture::dispose);

    private final Copies<List<Object>, PieceMesh> meshes =
            new Copies<>(key -> new PieceMesh((Shape) key.get(0)), PieceMesh::dispose);
    private final Map<Program, GdxProgram> programs = new HashMap<>();
    private final Map<Look, GdxProgram> lit = new HashMap<>();
    private final Map<Look, GdxProgram> inShadowMaps = new HashMap<>();
    private final Map<String, Integer> shadowMaps;
    private final List<Draw> draws = new ArrayList<>();

    /** @param shadowMaps OpenGL's textures, by their names in the shaders */
    Painter(Map<String, Integer> shadowMaps) {
        this.shadowMaps = shadowMaps;
    }

    /** Starts on another export. What that does not use goes at the next {@link #sweep}. */
    void forgetUses() {
        lit.clear();
        inShadowMaps.clear();
        meshes.forgetUses();
        textures.forgetUses();
    }

    void sweep() {
        meshes.sweep();
        textures.sweep();
    }

    /** Returns a piece's mesh, and keeps that and its textures. */
    PieceMesh use(Piece piece) {
        piece.look().values.textures().values().forEach(textures::of);
        // A mesh holds the entries of its instances, so only those without any can be shared.
        return meshes.of(
                piece.entries().vectors == 0 ? List.of(piece.shape()) : List.of(piece.shape(), piece.entries()));
    }

    /** Chooses what a sight needs of the nodes, in the order of drawing. */
    void choose(List<Placed> nodes, Sight sight, Vector3fc eye, boolean isForShadows) {
        draws.clear();
        for (Placed placed : nodes) {
            Figure last = null;
            boolean isSeen = false;
            for (NodePart each : placed.node.parts) {
                if (!(each instanceof PiecePart part) || !part.enabled) {
                    continue;
                } else if (part.figure != last) {
                    last = part.figure;
                    isSeen = sight.sees(part.figure.bounds(), placed.toWorld);
                    isSeen &= !isForShadows || part.figure.castsShadows();
                    if (isSeen) {
                        part.figure.choose(sight, placed.toWorld);
                    }
                }
                Look.Layer layer = part.piece.look().layer;
                if (isSeen && part.piece.entries().count() > 0 && !(isForShadows && layer.isBlended())) {
                    float distance = eye.distance(placed.toWorld.m30(), placed.toWorld.m31(), placed.toWorld.m32());
                    draws.add(new Draw(part, placed.toWorld, layer.isBlended() ? -distance : distance));
                }
            }
        }
        draws.sort(Comparator.<Draw, Look.Layer>comparing(draw -> draw.part.piece.look().layer)
                .thenComparingDouble(Draw::distance));
    }

    /** Draws the chosen parts into a shadow map. */
    void drawDepth(Values shared) {
        draw(draws, shared, look -> inShadowMaps.computeIfAbsent(look, absent -> compiled(look.inShadowMap())), true);
    }

    /** Draws those of the chosen parts that are blended, or the others. */
    void drawLit(Stage stage, Values shared, boolean blended) {
        List<Draw> some = draws.stream()
                .filter(draw -> draw.part.piece.look().layer.isBlended() == blended)
                .toList();
        draw(some, shared, look -> lit.computeIfAbsent(look, absent -> compiled(stage.lit(look.program))), false);
    }

    @Override
    public void dispose() {
        programs.values().forEach(GdxProgram::dispose);
        forgetUses();
        sweep();
    }

    private GdxProgram compiled(Program program) {
        return programs.computeIfAbsent(program, GdxProgram::new);
    }

    private void draw(List<Draw> some, Values shared, Function<Look, GdxProgram> programOf, boolean showsBacks) {
        Set<GdxProgram> prepared = new HashSet<>();
        Look last = null;
        Gdx.gl.glEnable(GL20.GL_DEPTH_TEST);
        Gdx.gl.glDepthFunc(GL20.GL_LEQUAL);
        Gdx.gl.glCullFace(GL20.GL_BACK);
        Gdx.gl.glBlendFunc(GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA);
        for (Draw draw : some) {
            Look look = draw.part.piece.look();
            GdxProgram program = programOf.apply(look);
            if (look != last) {
                program.shader.bind();
                if (prepared.add(program)) {
                    shared.numbers().forEach(program::set);
                }
                use(look, program, shared, showsBacks);
            }
            last = tint(draw.part, program) ? null : look;
            program.set("toWorld", draw.toWorld.get(new float[16]));
            // A copy that the game has made may outlive the export whose mesh it has.
            PieceMesh mesh =
                    draw.part.meshPart.mesh instanceof PieceMesh own && !own.isDisposed ? own : use(draw.part.piece);
            mesh.follow(draw.part.piece.entries());
            draw.part.meshPart.mesh = mesh;
            draw.part.meshPart.render(program.shader);
        }
        // The engine's batches start from these.
        Gdx.gl.glDepthMask(true);
        Stream.of(GL20.GL_DEPTH_TEST, GL20.GL_CULL_FACE, GL20.GL_BLEND).forEach(Gdx.gl::glDisable);
        Gdx.gl.glActiveTexture(GL20.GL_TEXTURE0);
    }

    private void use(Look look, GdxProgram program, Values shared, boolean showsBacks) {
        look.values.numbers().forEach(program::set);
        for (int unit = 0; unit < program.samplers.size(); unit++) {
            String name = program.samplers.get(unit);
            Texels texels =
                    look.values.textures().getOrDefault(name, shared.textures().get(name));
            Gdx.gl.glActiveTexture(GL20.GL_TEXTURE0 + unit);
            if (texels == null) {
                Gdx.gl.glBindTexture(GL20.GL_TEXTURE_2D, shadowMaps.getOrDefault(name, 0));
            } else {
                textures.of(texels).bind();
            }
        }
        Gdx.gl.glDepthMask(look.layer.writesDepth());
        enable(GL20.GL_CULL_FACE, !showsBacks && !look.isDoubleSided);
        enable(GL20.GL_BLEND, look.layer.isBlended());
    }

    /** Takes the colours that the game has put into a part's material, and returns whether there are any. */
    private static boolean tint(PiecePart part, GdxProgram program) {
        ColorAttribute diffuse = part.material.get(ColorAttribute.class, ColorAttribute.Diffuse);
        ColorAttribute emissive = part.material.get(ColorAttribute.class, ColorAttribute.Emissive);
        if (diffuse != null) {
            program.set("baseColour", linear(diffuse.color));
        }
        if (emissive != null) {
            program.set("emissive", linear(emissive.color));
        }
        return diffuse != null || emissive != null;
    }

    private static float[] linear(Color colour) {
        return new float[] {
            (float) Rgb.toLinear(colour.r), (float) Rgb.toLinear(colour.g), (float) Rgb.toLinear(colour.b), colour.a
        };
    }

    private static void enable(int capability, boolean isOn) {
        if (isOn) {
            Gdx.gl.glEnable(capability);
        } else {
            Gdx.gl.glDisable(capability);
        }
    }
}
