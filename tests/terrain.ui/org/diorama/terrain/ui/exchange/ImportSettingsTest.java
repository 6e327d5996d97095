package org.diorama.terrain.ui.exchange;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.terrain.ui.exchange.ImportSettings.Reading;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The import wizard's fields answer the questions that it asks. */
class ImportSettingsTest {
    private final Path cases = TestData.checkout().resolve("tests/terrain.io/fixtures/elevation");

    @Test
    void stretchedSamplesWaitForARangeOrAUnit() throws IOException {
        Reading first = read(cases.resolve("stretched-16-bit.tif"));
        assertTrue(first.question().orElseThrow().contains("Height range"));
        Reading ranged = enter(enter(first, "Height range", "true"), "White is", "600");
        assertEquals(Optional.empty(), ranged.question());
        assertEquals(600, ranged.imported().max());
        assertEquals(Optional.empty(), enter(first, "Heights are", "METRES").question());
    }

    @Test
    void theRangeSuggestedForRedDoesNotOutliveIt() throws IOException {
        Reading red = enter(read(cases.resolve("terrarium.png")), "Colours are", "RED");
        assertTrue(red.imported().max() < 10);
        assertEquals(984.75, enter(red, "Colours are", "TERRARIUM").imported().max());
    }

    @Test
    void theSpacingFollowsTheUnitOfTheCellsUntilItIsEntered(@TempDir Path folder) throws IOException {
        Reading first = read(Files.writeString(
                folder.resolve("a.asc"), "ncols 2 nrows 2 xllcorner 9 yllcorner 0 cellsize 0.01\n1 1 1 1"));
        assertTrue(first.settings().read(Progress.NONE).question().orElseThrow().contains("Cells are"));
        Reading degrees = enter(first, "Cells are", "DEGREES");
        assertEquals(1113.19, spacing(degrees), 0.01);
        assertEquals(0.01, spacing(enter(degrees, "Cells are", "METRES")));
        Reading entered = enter(first, "Spacing X", "25");
        assertEquals(25, spacing(entered));
        assertEquals(Optional.empty(), entered.question());
    }

    private static Reading read(Path file) throws IOException {
        return new ImportSettings(List.of(file), Values.DEFAULTS).read(Progress.NONE);
    }

    private static Reading enter(Reading before, String label, String text) throws IOException {
        Parameter<?> field = before.parameters().stream()
                .filter(shown -> shown.label().equals(label))
                .findFirst()
                .orElseThrow();
        Map<String, String> texts = new HashMap<>(before.settings().values().texts());
        texts.put(field.id(), text);
        return new ImportSettings(before.settings().files(), new Values(texts)).read(Progress.NONE);
    }

    private static double spacing(Reading reading) {
        return reading.imported().terrain().heights().scale().spacingX();
    }

    @Test
    void aRasterThatIsTooLargeOpensWithAWindow(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("long.hdr"), "ncols 20000\nnrows 2\nnbits 16");
        Reading first = read(Files.write(folder.resolve("long.bil"), new byte[80_000]));
        assertEquals(4097, first.imported().terrain().heights().width());
        assertEquals(
                1000,
                enter(first, "First column", "19000")
                        .imported()
                        .terrain()
                        .heights()
                        .width());
        String reason = assertThrows(InputException.class, () -> enter(first, "Cut out a part", "false"))
                .reason();
        assertTrue(reason.endsWith("Turn on \"Cut out a part\""), reason);
    }

    @Test
    void theSourceFieldNamesSeveralTiles() {
        List<Path> tiles = List.of(cases.resolve("a.tif"), cases.resolve("b.hgt.zip"), cases.resolveSibling("c.asc"));
        assertEquals(tiles.get(0) + "; b.hgt.zip; " + tiles.get(2), SourceList.format(tiles));
        assertEquals(tiles, SourceList.parse(SourceList.format(tiles)));
        assertEquals(List.of(cases.resolve("a;b.tif")), SourceList.parse("\"" + cases.resolve("a;b.tif") + "\""));
    }
}
