package org.diorama.scene.query;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.diorama.model.SceneFile;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Scene;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneUsesTest {
    @Test
    void nodesComeBeforeTheMeshesAndMaterialsThroughWhichTheyUseAFile(@TempDir Path folder) throws IOException {
        Scene scene = SceneFile.read(Files.writeString(folder.resolve("a.diorama"), """
                <diorama:Scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xmlns:diorama="urn:diorama:scene"
                    formatVersion="2">
                  <meshes xsi:type="diorama:FileMesh" id="m" name="Rock" file="rock.glb"/>
                  <materials xsi:type="diorama:StandardMaterial" id="s" name="Moss" texture="a.png"
                      normalTexture="a.png"/>
                  <nodes xsi:type="diorama:MeshNode" id="n1" name="Bare" mesh="m">
                    <children xsi:type="diorama:MeshNode" id="n2" name="Green" material="s"/>
                  </nodes>
                  <nodes xsi:type="diorama:Animator" id="n3" name="Rubble">
                    <moreMeshes mesh="m"/>
                  </nodes>
                  <nodes xsi:type="diorama:PrefabInstance" id="n4" name="House" file="house.diorama">
                    <overrides part="p" property="texture" file="a.png"/>
                  </nodes>
                  <nodes xsi:type="diorama:Camera" id="n5" name="Watcher" looksAt="n4"/>
                </diorama:Scene>
                """));
        assertEquals(List.of("Bare: via Rock", "Rubble: via Rock", "Rock: File"), uses(scene, "rock.glb"));
        assertEquals(
                List.of("Green: via Moss", "House: Part override", "Moss: Normal texture, Texture"),
                uses(scene, "a.png"));
        assertEquals(List.of("House: File"), uses(scene, "house.diorama"));
        assertEquals(List.of(), uses(scene, "other.png"));
    }

    private static List<String> uses(Scene scene, String path) {
        return SceneUses.find(scene, path::equals).stream()
                .map(use -> ((Element) use.user()).getName() + ": " + use.how())
                .toList();
    }
}
