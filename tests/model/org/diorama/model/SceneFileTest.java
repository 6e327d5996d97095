package org.diorama.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.diorama.base.InputException;
import org.diorama.base.Vec3;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Lamp;
import org.diorama.model.scene.Scene;
import org.diorama.testing.TestData;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SceneFileTest {
    private static final Path FIXTURES = TestData.checkout().resolve("tests/model/fixtures");

    @TempDir
    Path folder;

    @Test
    void opensWholeAndSavesTheSameBytes() throws IOException {
        Scene scene = SceneFile.read(FIXTURES.resolve("version-2.diorama"));
        Animator animator = Scenes.all(scene, Animator.class).get(0);
        assertEquals("Würfel & Co", animator.getName());
        assertEquals(new Vec3(1, 2.5, -3), animator.getPosition());
        assertEquals("Tower", animator.getLegs().get(0).getTarget().getName());
        assertEquals(1.5, Scenes.clipOf(scene, animator).orElseThrow().getDelay());
        assertEquals(fixture(), text(scene));
    }

    @Test
    void theOtherClassesOpenAndSaveTheSameBytes() throws IOException {
        Path file = FIXTURES.resolve("version-2-lights-props-keys.diorama");
        Scene scene = SceneFile.read(file);
        assertEquals(22, Scenes.all(scene, Lamp.class).get(0).getRange());
        assertEquals("Lamp", scene.getConductor().getTracks().get(0).getTarget().getName());
        assertEquals(Files.readString(file), text(scene));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsAByteOrderMarkAndKeepsCrlf(String encoding) throws IOException {
        String windows = fixture().replace("\n", "\r\n");
        Path file =
                Files.writeString(folder.resolve("a.diorama"), "\uFEFF" + windows + "\r\n", Charset.forName(encoding));
        assertEquals(windows, text(SceneFile.read(file)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    formatVersion="2"  | formatVersion="3"    | format version 3
                    formatVersion="2"  | ` `                  | no valid formatVersion
                    urn:diorama:scene  | urn:other            | not a Diorama scene
                    </diorama:Scene>   | ` `                  | not well-formed XML
                    `  <conductor>`    | <<<<<<< HEAD         | line 21 starts a merge conflict
                    <diorama:Scene     | <!DOCTYPE a><diorama:Scene | DOCTYPE
                    delay="1.5"        | delay="soon"         | 'soon' is not a valid delay
                    delay="1.5"        | wait="1.5"           | 'wait' is not known here
                    delay="1.5"        | href="other.diorama#a" | refers to another model
                    target="tower"     | target="gone"        | nothing has the id 'gone'
                    target="tower"     | target="diorama:Generator a#b" | nothing has the id 'a#b'
                    target="tower"     | target="cube"        | not a valid target
                    duration="2.0"     | duration="NaN"       | duration of 'Würfel & Co' is NaN
                    duration="2.0"     | duration="-1"        | must be from 0.001 to 3600
                    1 2.5 -3           | 1 2.5                | '1 2.5' is not a valid position
                    diorama:Camera     | diorama:Lens         | Lens
                    """)
    void namesTheFileAndTheCause(String good, String bad, String cause) throws IOException {
        Path file = Files.writeString(folder.resolve("bad.diorama"), fixture().replace(good, bad));
        String message =
                assertThrows(InputException.class, () -> SceneFile.read(file)).getMessage();
        assertTrue(message.startsWith(file + ": ") && message.contains(cause), message);
    }

    @Test
    void anyNameAndAnyTypedIdCanBeSavedAndReadAgain() throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.diorama"),
                fixture()
                        .replace("id=\"ground\"", "id=\"a #b\"")
                        .replace("id=\"chair\"", "id=\"old chair\"")
                        .replace(" mesh=\"chair\"", ""));
        Scene scene = SceneFile.read(file);
        Scenes.all(scene, Animator.class).get(0).setMesh(scene.getMeshes().get(1));
        scene.getMeshes().get(1).setName("a\0b\u001b\ud800 \ud83c\udf32\n");
        SceneFile.write(file, scene);
        assertEquals(
                "a\ufffdb\ufffd\ufffd \ud83c\udf32\n",
                Scenes.all(SceneFile.read(file), Animator.class)
                        .get(0)
                        .getMesh()
                        .getName());
    }

    @Test
    void anyEmfToolLoadsAndSavesThroughTheResourceFactory() throws IOException {
        ResourceSet tools = new ResourceSetImpl();
        tools.getResourceFactoryRegistry().getExtensionToFactoryMap().put("diorama", new SceneResourceFactory());
        Path file = Files.copy(FIXTURES.resolve("version-1.diorama"), folder.resolve("a b.diorama"));
        tools.getResource(URI.createFileURI(file.toString()), true).save(null);
        assertEquals(fixture(), Files.readString(file));
    }

    private static String fixture() throws IOException {
        return Files.readString(FIXTURES.resolve("version-2.diorama"));
    }

    private static String text(Scene scene) {
        return new String(SceneFile.toBytes(scene), StandardCharsets.UTF_8);
    }
}
