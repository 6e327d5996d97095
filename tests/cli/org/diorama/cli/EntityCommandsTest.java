package org.diorama.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EntityCommandsTest {
    @TempDir
    Path folder;

    @Test
    void checkFindsTheKindsAboveASceneAndFailsOnAWrongValue() throws IOException {
        Path kinds = Files.writeString(
                folder.resolve("entities.kinds"),
                "<kinds version='1'>\n<kind name='Orc'>\n<whole name='health' min='1'/>\n</kind>\n</kinds>");
        Path scene = Files.createDirectory(folder.resolve("levels")).resolve("cave.diorama");
        String orc = "<nodes xsi:type='diorama:Empty' id='a' name='Boss' entityKind='Orc'>"
                + "<fields key='health' value='9'/></nodes>";
        Files.writeString(scene, Call.sceneOf(orc));
        assertEquals(
                List.of(0, 0),
                List.of(Call.of("check", scene).code(), Call.of("check", kinds).code()));

        Files.writeString(scene, Call.sceneOf(orc.replace("9", "lots")));
        assertRefused(scene, "'Boss': health is 'lots', and must be a whole number from 1");
        Files.writeString(kinds, Files.readString(kinds).replace("min", "least"));
        assertRefused(kinds, "entities.kinds: line 3: <whole> has no 'least'");
        assertRefused(scene, "entities.kinds: line 3: <whole> has no 'least'");
    }

    private static void assertRefused(Path file, String message) {
        Call check = Call.of("check", file);
        assertEquals(1, check.code());
        assertTrue(check.err().contains(message), check.err());
    }
}
