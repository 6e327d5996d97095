package org.diorama.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.base.InputException;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Scene;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class Version1MigrationTest {
    private static final Path FIXTURES = TestData.checkout().resolve("tests/model/fixtures");

    /** A line of version-1-model.txt that states an attribute: its class, its name, its type and its default. */
    private static final Pattern ATTRIBUTE = Pattern.compile("(\\w+)\\.(\\w+): (\\w+) = '(.*)'");

    /** One of each class of version 1. Each name in braces stands for attributes of that class. */
    private static final String EVERY_CLASS = Stream.of(
                            "Group",
                            "MeshNode",
                            "TerrainNode",
                            "Sun",
                            "Camera",
                            "Generator",
                            "Empty",
                            "PropLayer",
                            "CutOut",
                            "Copies",
                            "Lamp",
                            "Environment",
                            "VoxelVolume",
                            "LightSettings")
                    .map("<nodes xsi:type='diorama:%1$s' {%1$s} {Node}/>"::formatted)
                    .collect(Collectors.joining())
            + """
            <nodes xsi:type='diorama:Animator' id='a' {Animator}><legs {Leg}/><clips {ActorClip} {Lane}/></nodes>
            <nodes xsi:type='diorama:Prop' {Prop}><patches {PropPatch}/><userProperties {Setting}/></nodes>
            <meshes xsi:type='diorama:ShapeMesh' {ShapeMesh}/><meshes xsi:type='diorama:FileMesh' {FileMesh}/>
            <materials xsi:type='diorama:StandardMaterial' {StandardMaterial}/>
            <materials xsi:type='diorama:InteriorMaterial' {InteriorMaterial}/>
            <materials xsi:type='diorama:ActorMaterial' {ActorMaterial}/>
            <conductor {Conductor}>
              <clips animator='a' {Clip}/><tracks {Track}><keys value='1' {Key}/></tracks><markers {Marker}/>
            </conductor>
            <exports {ExportTarget}/>
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {".diorama", "-lights-props-keys.diorama"})
    void aFixtureBecomesItsTwinOfVersion2(String name) throws IOException {
        assertEquals(
                Files.readString(FIXTURES.resolve("version-2" + name)),
                text(SceneFile.read(FIXTURES.resolve("version-1" + name))));
    }

    /** Files leave defaults out, so a default that has changed since needs a migration. */
    @Test
    void whatVersion1LeftOutKeepsItsMeaning() throws IOException {
        String spelledOut = EVERY_CLASS;
        for (MatchResult attribute : attributes()) {
            spelledOut = with(spelledOut, attribute, attribute.group(4));
        }
        assertTrue(spelledOut.length() > 3 * EVERY_CLASS.length());
        assertEquals(text(read(spelledOut)), text(read(EVERY_CLASS)));
    }

    @Test
    void eachChoiceOfVersion1OpensAsAValueOfItsOwn() throws IOException {
        List<String> model = Files.readAllLines(FIXTURES.resolve("version-1-model.txt"));
        int opened = 0;
        for (MatchResult attribute : attributes()) {
            Set<String> results = new HashSet<>();
            for (String line : model) {
                if (line.startsWith(attribute.group(3) + " has ")) {
                    assertTrue(results.add(text(read(with(EVERY_CLASS, attribute, line.split(" ")[2])))), line);
                    opened++;
                }
            }
        }
        assertTrue(opened > 90, opened + " choices");
    }

    @Test
    void aColourBecomesThreeTracksAndANumberOne() throws IOException {
        Scene scene = read("""
                <nodes xsi:type='diorama:Sun' id='sun'/>
                <conductor>
                  <tracks target='sun' feature='colour'><keys value='#ff8001'/></tracks>
                  <tracks target='sun' feature='intensity'><keys value='0.25'/></tracks>
                </conductor>""");
        assertEquals(
                List.of("colour 0 255.0", "colour 1 128.0", "colour 2 1.0", "intensity 0 0.25"),
                scene.getConductor().getTracks().stream()
                        .map(track -> track.getProperty() + " " + track.getComponent() + " "
                                + track.getKeys().get(0).getValue())
                        .toList());
    }

    @Test
    void aKeyThatIsNoValueIsRefusedWithItsLine() {
        String message = assertThrows(
                        InputException.class,
                        () -> read("<conductor><tracks feature='scale'>\n<keys value='1 2'/>\n</tracks></conductor>"))
                .getMessage();
        assertTrue(message.endsWith("line 2: '1 2' is not a valid value"), message);
    }

    @Test
    void aScatterKeepsItsImagesFittedToItsPlaces() throws IOException {
        Scene scene = read("<nodes xsi:type='diorama:Generator' kind='terrain'/>");
        assertEquals(
                Map.of("imagesFillArea", "false"),
                Scenes.settings((Generator) scene.getNodes().get(0)).texts());
    }

    /** Returns the attributes of version 1 that have a default. A key's value had none that could be read. */
    private static List<MatchResult> attributes() throws IOException {
        return ATTRIBUTE
                .matcher(Files.readString(FIXTURES.resolve("version-1-model.txt")))
                .results()
                .filter(found ->
                        !found.group(4).equals("null") && !found.group().startsWith("Key.value"))
                .toList();
    }

    private static String with(String content, MatchResult attribute, String value) {
        String place = "{" + attribute.group(1) + "}";
        return content.replace(place, attribute.group(2) + "='" + value + "' " + place);
    }

    private Scene read(String content) throws IOException {
        return SceneFile.read(Files.writeString(
                folder.resolve("a.diorama"),
                "<diorama:Scene xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance' xmlns:diorama='urn:diorama:scene'"
                        + " formatVersion='1'>" + content.replaceAll("\\{\\w+}", "") + "</diorama:Scene>"));
    }

    private static String text(Scene scene) {
        return new String(SceneFile.toBytes(scene), StandardCharsets.UTF_8);
    }
}
