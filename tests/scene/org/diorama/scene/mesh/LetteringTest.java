package org.diorama.scene.mesh;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.font.TextAttribute;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.diorama.animation.formation.WholeGenerator;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Bounds;
import org.diorama.base.InputException;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.PieceSource;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.TextMesh;
import org.diorama.outlines.Artwork;
import org.diorama.outlines.Typeface;
import org.diorama.outlines.Typesetting;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.formation.Stage;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LetteringTest {
    @TempDir
    Path folder;

    private static List<Artwork.Block> letters(Typesetting setting, double bevel) {
        return setting.in(Typeface.usual()).letters().orElseThrow().extruded(1, 0.3, bevel);
    }

    private static List<Bounds> boxes(String text, double alignment, double spacing) {
        return letters(new Typesetting(text, alignment, spacing, 1), 0).stream()
                .map(letter -> new MeshAsset(letter.parts()).bounds())
                .toList();
    }

    private static Path usualFont() {
        return TestData.checkout().resolve("bundles/org.diorama.outlines/lib/Inter-Bold.otf");
    }

    @Test
    void lettersLieWhereJavasOwnLayoutPutsThem() throws Exception {
        String text = "AVATAR To. Wy LTPA";
        Font font = Font.createFont(Font.TRUETYPE_FONT, usualFont().toFile())
                .deriveFont(Map.of(TextAttribute.SIZE, 1000, TextAttribute.KERNING, TextAttribute.KERNING_ON));
        FontRenderContext exact = new FontRenderContext(null, true, true);
        double capital = font.createGlyphVector(exact, "H").getVisualBounds().getHeight();
        GlyphVector glyphs = font.layoutGlyphVector(exact, text.toCharArray(), 0, text.length(), 0);
        List<Rectangle2D> expected = IntStream.range(0, text.length())
                .filter(i -> text.charAt(i) != ' ')
                .mapToObj(i -> glyphs.getGlyphOutline(i).getBounds2D())
                .toList();
        List<Bounds> boxes = boxes(text, 0, 0);
        for (int i = 0; i < expected.size(); i++) {
            assertEquals(
                    (expected.get(i).getMinX() - expected.get(0).getMinX()) / capital,
                    boxes.get(i).minX() - boxes.get(0).minX(),
                    0.003);
            assertEquals(expected.get(i).getHeight() / capital, boxes.get(i).size().y, 0.003);
        }
    }

    @Test
    void linesAreAlignedAndLettersSpaced() {
        List<Bounds> left = boxes("HHH\\nH", 0, 0);
        assertEquals(left, boxes("HHH\r\nH", 0, 0));
        assertEquals(left.get(0).minX(), left.get(3).minX(), 1e-6);
        assertEquals(0, left.get(3).minY(), 1e-6);
        assertEquals(1, left.get(3).maxY(), 1e-4);
        assertEquals(-left.get(0).minX(), left.get(2).maxX(), 1e-6);
        assertEquals(left.get(1).minX(), boxes("HHH\nH", 0.5, 0).get(3).minX(), 1e-6);
        assertEquals(left.get(2).minX(), boxes("HHH\nH", 1, 0).get(3).minX(), 1e-6);
        assertEquals(left.get(2).maxX() + 0.25, boxes("HHH", 0, 0.25).get(2).maxX(), 1e-6);
        assertEquals(2, boxes("\\\\n", 0, 0).size());
        assertEquals(boxes("\u00e9", 0, 0), boxes("e\u0301", 0, 0));
    }

    @Test
    void everyLetterIsClosedAndLosesNoMoreThanItsChamfer() {
        StringBuilder all = new StringBuilder("ÅßØ€©");
        IntStream.range('!', 127).forEach(all::appendCodePoint);
        Typesetting setting = new Typesetting(all.toString(), 0, 0, 1);
        List<Artwork.Block> plain = letters(setting, 0);
        for (double bevel : new double[] {0.01, 0.1}) {
            List<Artwork.Block> bevelled = letters(setting, bevel);
            for (int i = 0; i < plain.size(); i++) {
                List<TriangleMesh> whole =
                        Solids.meshes(new MeshAsset(plain.get(i).parts()));
                List<TriangleMesh> cut =
                        Solids.meshes(new MeshAsset(bevelled.get(i).parts()));
                String letter = plain.get(i).name();
                assertEquals(0, Solids.openEdges(whole) + Solids.openEdges(cut), letter);
                assertEquals(0, Solids.foldedArea(whole), 1e-7, letter);
                double perimeter = (whole.get(0).area() - 2 * Solids.volume(whole) / 0.3) / 0.3;
                double lost = (Solids.volume(whole) - Solids.volume(cut)) / (perimeter * bevel * bevel);
                assertEquals(1, lost, bevel < 0.05 ? 0.15 : 0.99, letter);
            }
        }
    }

    @Test
    void aTextBreaksIntoShardsThatAddUp() {
        List<TriangleMesh> meshes = letters(new Typesetting("B8g@", 0, 0, 1), 0.02).stream()
                .map(letter -> letter.parts().get(0).mesh())
                .toList();
        ShardsTest.assertClosedAndAddingUp(Solids.volume(meshes), ShardsTest.shards(meshes, 80, 3));
    }

    @Test
    void theLettersOfATextMeshAreItsParts() {
        Stage stage = new Stage(1, folder);
        TextMesh text = Scenes.named(SceneFactory.eINSTANCE.createTextMesh(), "Title");
        text.setText("Hi: i");
        stage.scene.getMeshes().add(text);
        stage.animator.setMesh(text);
        stage.animator.setPieces(PieceSource.PARTS);
        ((Generator) stage.animator.getStart()).setKind(WholeGenerator.ID);
        float[] xs = stage.pose(0).plane(Transforms.POSITION);
        assertEquals(4, xs.length);
        assertTrue(xs[0] < xs[1] && xs[1] < xs[2] && xs[2] < xs[3]);

        text.setText("a\u4e2d");
        assertEquals(
                List.of(Problem.error(text.getId(), "'Title' needs a font that has '\u4e2d' (U+4E2D)")),
                stage.compile().problems());
    }

    @Test
    void hebrewArabicAndDevanagariAreRefusedRatherThanSetWrongly() {
        for (String word : List.of("\u05e9\u05dc\u05d5\u05dd", "a \u0633\u0644\u0627\u0645", "\u0915\u093f")) {
            String failure = new Typesetting(word, 0, 0, 1).in(Typeface.usual()).failure();
            assertTrue(failure.endsWith("Save it as paths in an SVG file"), failure);
        }
    }

    @Test
    void aFontThatIsCutShortOrOfAnotherKindIsRefused() throws IOException {
        Path file = folder.resolve("font.otf");
        Files.write(file, Arrays.copyOf(Files.readAllBytes(usualFont()), 5000));
        assertTrue(assertThrows(InputException.class, () -> Typeface.read(file))
                .reason()
                .contains("damaged"));
        Files.writeString(file, "wOF2 and more");
        assertTrue(assertThrows(InputException.class, () -> Typeface.read(file))
                .reason()
                .contains("web font"));
    }
}
