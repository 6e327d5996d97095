package org.diorama.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A name from a file never becomes another cell, a formula, another line or a command to the terminal. */
class NamesStayTextTest {
    private static final String SCENE = """
            <diorama:Scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                xmlns:diorama="urn:diorama:scene" formatVersion="1">
              <meshes xsi:type="diorama:ShapeMesh" id="cube" name="NAME"/>
              <nodes xsi:type="diorama:Camera" name="NAME"/>
              <nodes xsi:type="diorama:MeshNode" name="NAME" mesh="cube" visible="false"/>
              <nodes xsi:type="diorama:Animator" name="NAME" mesh="cube" start="from">
                <children xsi:type="diorama:Generator" id="from">
                  <settings key="columns" value="1"/><settings key="rows" value="1"/>
                </children>
                <legs target="from"/>
              </nodes>
            </diorama:Scene>
            """;

    /** XML cannot hold an escape, but it can hold U+009B, which terminals take for an escape and a bracket. */
    private static final String UNRULY = "=a,\"b\"\\\r\nforged\t\u009b2J\u202e\u00e9";

    private static final String SHOWN = "=a,\"b\"\\??forged??2J?\u00e9";
    private static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    @TempDir
    Path folder;

    /** Each name with its cell by RFC 4180. */
    static Stream<Arguments> cells() {
        return Stream.of(
                Arguments.of("a-b=c", "a-b=c"),
                Arguments.of("a,b", "\"a,b\""),
                Arguments.of("a \"b\"", "\"a \"\"b\"\"\""),
                Arguments.of("a\nb", "\"a\nb\""),
                Arguments.of("a\rb", "\"a\rb\""),
                Arguments.of("a\u0085b", "a\u0085b"),
                Arguments.of("=1+1", "'=1+1"),
                Arguments.of("+1", "'+1"),
                Arguments.of("-1", "'-1"),
                Arguments.of("@A1", "'@A1"),
                Arguments.of("\t=1", "'\t=1"),
                Arguments.of("\r=1", "\"'\r=1\""),
                Arguments.of("=SUM(1,2)\n", "\"'=SUM(1,2)\n\""));
    }

    @ParameterizedTest
    @MethodSource("cells")
    void aNameIsOneCellOfText(String name, String cell) throws IOException {
        assertEquals(
                "animator,index,visible,px,py,pz,qx,qy,qz,qw,sx,sy,sz\n" + cell + ",0,1,0,0.5,0,0,0,0,1,1,1,1\n",
                Call.of("pose", scene(SCENE, name)).out());
    }

    @Test
    void exportedJsonHasTheNameUnchanged() throws IOException {
        Path scene = scene(SCENE, UNRULY);
        assertPlain(0, Call.of("export", scene, folder.resolve("level"), "--preset", "level"));
        assertPlain(0, Call.of("export", scene, folder.resolve("a.glb")));

        byte[] glb = Files.readAllBytes(folder.resolve("a.glb"));
        int length = ByteBuffer.wrap(glb).order(ByteOrder.LITTLE_ENDIAN).getInt(12);
        for (var json :
                List.of(JSON.readTree(folder.resolve("level/level.json").toFile()), JSON.readTree(glb, 20, length))) {
            assertTrue(json.findValuesAsText("name").contains(UNRULY), json.toString());
        }
    }

    @Test
    void bakingPrintsOneLineForAnAnimator() throws IOException {
        String out = Call.of("bake", scene(SCENE, UNRULY)).out();
        assertTrue(out.startsWith(SHOWN + ": plays live") && out.lines().count() == 1, out);
    }

    @Test
    void errorsQuoteTheNameAsText() throws IOException {
        assertPlain(1, Call.of("render", scene(SCENE, UNRULY), folder.resolve("a.png"), "--camera", "Other"));
        assertPlain(1, Call.of("check", scene(SCENE.replace("<legs ", "<legs hold=\"-1\" "), UNRULY)));
        Path broken = scene(SCENE.replace("ShapeMesh\"", "FileMesh\" file=\"NAME.obj\""), UNRULY);
        assertPlain(1, Call.of("check", broken));
        assertPlain(1, Call.of("export", broken, folder.resolve("a.glb")));
    }

    @Test
    void aWarningIsOneLineAndStaysOutOfTheJson() throws IOException {
        String escaped = JSON.writeValueAsString("\u001b[2J\nforged.png");
        Path mesh = Files.writeString(folder.resolve("a.gltf"), """
                {"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}],
                 "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
                 "materials": [{"emissiveTexture": {"index": 0}}],
                 "textures": [{"source": 0}], "images": [{"uri": NAME}],
                 "accessors": [{"componentType": 5126, "count": 3, "type": "VEC3"}]}
                """.replace("NAME", escaped));
        Call call = Call.of("info", mesh, "--json");
        assertPlain(0, call);
        assertTrue(call.err().contains("?[2J?forged.png"), call.err());
        assertEquals(1, JSON.readTree(call.out()).get("triangles").asInt());
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theNameOfAFileIsTextToo() throws IOException {
        Path file = folder.resolve("\u001b[2J\nforged.diorama");
        assertPlain(1, Call.of("check", file));
        assertEquals(
                folder + "/?[2J?forged.diorama: no errors\n",
                Call.of("check", Files.writeString(file, SCENE)).out());
        assertPlain(2, Call.of("check", file, file));
    }

    private static void assertPlain(int code, Call call) {
        assertEquals(code, call.code(), call.err());
        for (String line : (call.out() + call.err()).split(System.lineSeparator() + "|\n")) {
            assertFalse(line.startsWith("forged"), line);
            assertTrue(line.chars().noneMatch(c -> Character.isISOControl(c) || c == 0x202e), line);
        }
    }

    private Path scene(String text, String name) throws IOException {
        String references = name.chars().mapToObj(c -> "&#" + c + ";").collect(Collectors.joining());
        return Files.writeString(folder.resolve("a.diorama"), text.replace("NAME", references));
    }
}
