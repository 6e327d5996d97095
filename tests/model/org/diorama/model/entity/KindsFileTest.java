package org.diorama.model.entity;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.diorama.base.InputException;
import org.diorama.base.Rgb;
import org.diorama.base.parameter.ParameterType;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KindsFileTest {
    private static final Path FIXTURE = TestData.checkout().resolve("tests/model/fixtures/entities.kinds");

    @TempDir
    Path folder;

    @Test
    void readsTypedFieldsAndWritesTheSameBytes() throws IOException {
        EntityKinds kinds = KindsFile.read(FIXTURE);
        EntityKind enemy = kinds.find("Monster").orElseThrow();
        assertEquals(
                List.of("Enemy", "Fights & flees", "point"), List.of(enemy.name(), enemy.description(), enemy.shape()));
        assertEquals(
                List.of(100, 1.5, "blue", "Who goes there?", Rgb.WHITE, "", ""),
                enemy.fields().stream()
                        .map(field -> field.parameter().defaultValue())
                        .toList());
        assertEquals(
                new ParameterType.Whole(1, 500, ""),
                enemy.fields().get(0).parameter().type());
        assertEquals(Files.readString(FIXTURE), text(kinds));
    }

    @Test
    void readsWhatWindowsEditorsSaveAndKeepsTheirLineEnds() throws IOException {
        String crlf = Files.readString(FIXTURE).replace("\n", "\r\n");
        assertEquals(crlf, text(read("\ufeff" + crlf)));
        Path wide = Files.writeString(folder.resolve("wide.kinds"), Files.readString(FIXTURE), StandardCharsets.UTF_16);
        assertEquals(KindsFile.read(FIXTURE), KindsFile.read(wide));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            default="100"|default="lots"|line 9: the default of 'health' is 'lots', and must be a whole number
            min="1"|min="600"|line 9: the min of 'health' is above its max
            max="20"|max="fast"|line 10: the max of 'speed' is 'fast'
            default="blue"|default="navy"|line 11: the default of 'team' is 'navy', and must be one of red, blue (navy)
            <colour name|<color name|line 16: <color> cannot stand in <kind>, which takes number, whole
            unit=|units=|line 10: <number> has no 'units'
            name="speed"|name="Health"|line 10: the name 'Health' is there twice
            name="Trigger"|name="Monster"|line 20: the id 'Monster' is there twice
            <spline name="patrol"|<spline|line 17: <spline> needs a name
            kind="Door"|kind="Gate"|line 21: no kind has the id 'Gate'
            shape="box"|shape="cone"|line 20: the shape is 'cone', where one of point, box, sphere is expected
            <option name="red"/>|red|line 11: <choice> may not hold text
            <colour name="tint"/>|<choice name="tint"/>|line 16: the choice 'tint' has no option
            name="tint"/>|name="tint">|it is not well-formed XML at line 19
            </kinds>|<<<<<<< HEAD|line 23 starts a merge conflict
            <!-- What the game knows. -->|<!DOCTYPE kinds>|line 1: a file of kinds may not have a DOCTYPE
            version="1"|version="2"|it has format version 2
            """)
    void namesTheLineAndTheCause(String good, String bad, String reason) throws IOException {
        String text = Files.readString(FIXTURE).replace(good, bad);
        InputException refusal = assertThrows(InputException.class, () -> read(text));
        assertEquals(KindsFile.NAME, refusal.fileName());
        assertTrue(refusal.reason().startsWith(reason), refusal.reason());
    }

    @Test
    void theSearchEndsAtTheNearestFileOrTheProjectsTop() throws IOException {
        Path deep = Files.createDirectories(folder.resolve("game/levels/cave"));
        Files.createFile(folder.resolve("game/.project"));
        assertEquals(
                Stream.of("game/levels/cave", "game/levels", "game")
                        .map(each -> folder.resolve(each).resolve(KindsFile.NAME))
                        .toList(),
                KindsFile.candidates(deep.resolve("a.diorama")));
        Files.createFile(folder.resolve("game/levels").resolve(KindsFile.NAME));
        assertEquals(2, KindsFile.candidates(deep.resolve("a.diorama")).size());
    }

    @Test
    void editsLeaveAFileThatOpens() throws IOException {
        EntityKinds kinds = KindEdits.remove(KindsFile.read(FIXTURE), "Door");
        EntityKind fresh = KindEdits.newKind("Monster", kinds.all());
        assertEquals("Monster2", fresh.id(), "scenes still know the renamed kind by the plain id");
        for (EntityField field : kinds.find("Monster").orElseThrow().fields()) {
            for (FieldType type : FieldType.values()) {
                EntityField retyped = KindEdits.retyped(field, type);
                retyped = type == FieldType.CHOICE
                        ? KindEdits.addOptions(retyped, "a<b, \"c\"")
                        : KindEdits.sound(retyped);
                String written = text(KindEdits.add(kinds, fresh.withFields(List.of(retyped))));
                EntityField reread =
                        read(written).find("Monster2").orElseThrow().fields().get(0);
                assertEquals(retyped.parameter(), reread.parameter(), written);
            }
        }
    }

    @Test
    void aNarrowerRangeMovesTheDefaultAndAnEmptyOneIsRefused() throws IOException {
        EntityField health =
                KindsFile.read(FIXTURE).find("Monster").orElseThrow().fields().get(0);
        EntityField narrower = KindEdits.sound(health.with(health.values().with(EntityField.MAX, "40")));
        assertEquals("40", narrower.values().get(EntityField.DEFAULT));
        assertThrows(
                IllegalArgumentException.class,
                () -> KindEdits.sound(health.with(health.values().with(EntityField.MAX, "0"))));
    }

    private EntityKinds read(String text) throws IOException {
        return KindsFile.read(Files.writeString(folder.resolve(KindsFile.NAME), text));
    }

    private static String text(EntityKinds kinds) {
        return new String(KindsFile.toBytes(kinds), StandardCharsets.UTF_8);
    }
}
