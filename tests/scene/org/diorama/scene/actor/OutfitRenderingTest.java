package org.diorama.scene.actor;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Pixels;
import org.diorama.assets.Shape;
import org.diorama.assets.TriangleMesh;
import org.diorama.assets.actor.LogoField;
import org.diorama.assets.actor.Outfit;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.MeshObject;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Sunlight;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Presets;
import org.diorama.model.Scenes;
import org.diorama.model.scene.ActorMaterial;
import org.diorama.model.scene.SceneFactory;
import org.diorama.render.GraphicsException;
import org.diorama.render.ViewRenderer;
import org.diorama.render.frame.Frame;
import org.diorama.render.frame.View;
import org.diorama.scene.compile.CompileContext;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.keys.SceneKeys;
import org.diorama.scene.material.MaterialDescription;
import org.diorama.testing.TestData;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Eight stripes of a mask lie across the two triangles of one square, in the order of {@link Outfit#PIECES}. */
class OutfitRenderingTest {
    private static final int SIZE = 96;
    private static final int STRIPE = SIZE / 8;

    /** From here the square just fills the picture. */
    private static final Viewpoint VIEW =
            Viewpoint.lookingAt(new Vector3d(0, 0.5 / Math.tan(Math.toRadians(5)), 0), new Vector3d(), 10);

    private static final ViewRenderer RENDERER = new ViewRenderer();

    @TempDir
    Path folder;

    private final ActorMaterial model = Scenes.named(SceneFactory.eINSTANCE.createActorMaterial(), "Outfit");

    @BeforeEach
    void dress() throws IOException {
        model.setMaskImage(image("mask", 8, 1, (x, y) -> (x & 1) * 0xff0000 | (x >> 1 & 1) * 0xff00 | (x >> 2) * 0xff));
        model.setDiffuseImage(image("white", 1, 1, (x, y) -> 0xffffff));
        model.setMagentaWorn(true);
    }

    @AfterAll
    static void close() {
        RENDERER.close();
    }

    @Test
    void eachColourChangesItsOwnPieceAndNothingElse() throws GraphicsException {
        for (String piece : Outfit.PIECES) {
            int stripe = Outfit.PIECES.indexOf(piece);
            assertChanges(piece + "Colour", Rgb.of(0x10c010), (x, y) -> x / STRIPE == stripe);
        }
    }

    @Test
    void aPieceThatIsTakenOffShowsSkin() throws GraphicsException {
        for (int i = 1; i < 8; i++) {
            int stripe = i;
            Pixels bare = assertChanges(Outfit.PIECES.get(stripe) + "Worn", false, (x, y) -> x / STRIPE == stripe);
            assertEquals(0, distance(bare.argb(STRIPE / 2, 40), bare.argb(STRIPE * stripe + STRIPE / 2, 40)), 3);
        }
    }

    @Test
    void aFarMaskIsNeverAveraged() throws Exception {
        // Averaged, this board of black and white would be no piece at all, or every one.
        model.setMaskImage(image("board", 1000, 1000, (x, y) -> (x + y) % 2 * 0xffffff));
        model.setWhiteColour(Rgb.of(0x0000c0));
        Pixels picture = render();
        long hair = IntStream.range(0, SIZE * SIZE)
                .filter(i -> Rgb.of(picture.argb(i % SIZE, i / SIZE)).red() < 80)
                .count();
        assertEquals(0.5, (double) hair / (SIZE * SIZE), 0.2);
    }

    @Test
    void greyMapsDarkenOnlyWhereTheyAreDarkAndCreasesRedden() throws Exception {
        String half = image("half", 1, SIZE, (x, y) -> y < SIZE / 2 ? 0x606060 : 0xffffff);
        model.setWhiteColour(Rgb.of(0xa0a0a0));
        model.setBlueColour(Rgb.of(0xa0a0a0));
        for (String map : List.of("diffuseImage", "cavityImage", "accessibilityImage")) {
            assertChanges(map, half, (x, y) -> y < SIZE / 2);
        }
        model.setAccessibilityImage(half);
        assertChanges("accessibilityStrength", 0.0, (x, y) -> y < SIZE / 2);
        model.setSkinSoftness(0);
        Rgb hard = Rgb.of(render().argb(5, 10));
        model.setSkinSoftness(1);
        Rgb soft = Rgb.of(render().argb(5, 10));
        assertTrue(soft.red() - hard.red() > soft.green() - hard.green() + 10, hard + " " + soft);
    }

    @Test
    void aPlainLookIsTheStandardMaterialAllOver() throws GraphicsException {
        Presets.apply(model, "Metal");
        Pixels plain = render();
        Pixels standard = render(Material.plain(model.getPlainColour(), model.getPlainRoughness()).toBuilder()
                .set(MaterialFactor.METALLIC, 1.0)
                .build());
        for (int i = 0; i < SIZE * SIZE; i++) {
            assertEquals(0, distance(plain.argb(i % SIZE, i / SIZE), standard.argb(i % SIZE, i / SIZE)), 1);
        }
    }

    @Test
    void aRoundLogoHasItsRadiusThicknessOutlineAndSoftness() throws Exception {
        String disc = image("disc", 400, 400, (x, y) -> Math.hypot(x - 199.5, y - 199.5) < 100 ? 0 : 0xffffff);
        LogoField.write(folder.resolve(disc), folder.resolve("field.png"), 32, Progress.NONE);
        model.setLogoImage("field.png");
        model.setLogoColour(Rgb.of(0x10c010));
        model.setLogoOutlineColour(Rgb.of(0x1010f0));
        model.setLogoOutline(0);
        model.setLogoU(0.5);
        model.setLogoV(0.5);
        model.setLogoWidth(1);
        model.setLogoHeight(1);
        double radius = SIZE * 0.25 * (1 - 2 * LogoField.SPREAD);
        double spread = SIZE * LogoField.SPREAD;
        assertChanges("logo", true, ring(-1, radius));
        model.setLogo(true);
        assertChanges("logoThickness", 0.75, ring(radius, radius + 0.75 * spread));
        assertChanges("logoThickness", -0.75, ring(radius - 0.75 * spread, radius));
        assertChanges("logoOutline", 0.8, ring(radius, radius + 0.8 * spread));
        Pixels sharp = render();
        model.setLogoSoftness(1);
        Pixels soft = render();
        int justOutside = (int) (SIZE / 2 + radius + 1);
        assertTrue(distance(sharp.argb(justOutside, 48), soft.argb(justOutside, 48)) > 10);
        assertEquals(sharp.argb(48, 48), soft.argb(48, 48));
    }

    @Test
    void theStandardMaskLetsNeighboursOnTheBodyMeet() throws IOException {
        Pixels mask = ImageFiles.read(TestData.checkout().resolve("examples/meshes/mannequin-mask.png"));
        assertArrayEquals(Outfit.STANDARD_MASK.rgba(), mask.rgba());
        // Hand, long sleeve, sleeve, T-shirt, trousers, their legs and shoes; then hair, face and T-shirt.
        assertEquals(
                List.of(0, 0xff00ff, 0xff00, 0xff0000, 0xffff, 0xffff00, 0xff),
                IntStream.range(0, 8)
                        .mapToObj(y -> mask.argb(0, y) & 0xffffff)
                        .distinct()
                        .toList());
        assertEquals(
                List.of(0xffffff, 0, 0xff0000),
                IntStream.range(0, 5)
                        .mapToObj(y -> mask.argb(7, y) & 0xffffff)
                        .distinct()
                        .toList());
    }

    private static BiPredicate<Integer, Integer> ring(double from, double to) {
        return (x, y) -> Math.hypot(x - 47.5, y - 47.5) > from && Math.hypot(x - 47.5, y - 47.5) < to;
    }

    /** Sets a value for one picture. Away from the region's border, all inside it must change and nothing outside. */
    private Pixels assertChanges(String feature, Object value, BiPredicate<Integer, Integer> region)
            throws GraphicsException {
        EStructuralFeature attribute = model.eClass().getEStructuralFeature(feature);
        Object old = model.eGet(attribute);
        Pixels before = render();
        model.eSet(attribute, value);
        Pixels after = render();
        model.eSet(attribute, old);
        int inside = 0;
        for (int y = 1; y < SIZE - 1; y++) {
            for (int x = 1; x < SIZE - 1; x++) {
                boolean expected = region.test(x, y);
                if (List.of(region.test(x - 1, y), region.test(x + 1, y), region.test(x, y - 1), region.test(x, y + 1))
                        .contains(!expected)) {
                    continue;
                }
                assertEquals(
                        expected, distance(before.argb(x, y), after.argb(x, y)) > 2, feature + " at " + x + ", " + y);
                inside += expected ? 1 : 0;
            }
        }
        assertTrue(inside > 100, feature);
        return after;
    }

    private Pixels render() throws GraphicsException {
        CompileContext context = new CompileContext(folder.resolve("a.diorama"), Map.of());
        Material material = MaterialDescription.of(model, SceneKeys.of(model))
                .compile(context)
                .material();
        List<Problem> problems = context.problems();
        assertTrue(problems.stream().noneMatch(Problem::isError), problems.toString());
        return render(material);
    }

    private static Pixels render(Material material) throws GraphicsException {
        TriangleMesh plane = Shape.PLANE.mesh(Vec3.ONE);
        float[] uvs = plane.uvs().clone();
        for (int v = 1; v < uvs.length; v += 2) {
            uvs[v] += 1;
        }
        MeshObject square = new MeshObject(
                "square",
                new Matrix4d(),
                MeshAsset.of(plane.with(Attribute.UV, uvs).with(Attribute.SECOND_UV, uvs), material));
        SceneGraph scene = SceneGraph.of(square, new Sunlight(9, 90, Rgb.WHITE, 0.6, 0.5));
        Frame frame = RENDERER.render(View.of(scene, VIEW, 0, SIZE, SIZE).asDraft(1));
        assertEquals(List.of(), frame.warnings());
        return frame.pixels();
    }

    private String image(String name, int width, int height, IntBinaryOperator rgb) throws IOException {
        ByteBuffer rgba = ByteBuffer.allocate(4 * width * height);
        IntStream.range(0, width * height).forEach(i -> rgba.putInt(rgb.applyAsInt(i % width, i / width) << 8 | 255));
        ImageFiles.writePng(new Pixels(width, height, rgba.array()), folder.resolve(name + ".png"));
        return name + ".png";
    }

    private static int distance(int a, int b) {
        return IntStream.of(0, 8, 16)
                .map(shift -> Math.abs((a >> shift & 255) - (b >> shift & 255)))
                .max()
                .orElseThrow();
    }
}
