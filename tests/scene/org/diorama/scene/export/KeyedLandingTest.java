package org.diorama.scene.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.diorama.base.Progress;
import org.diorama.graph.AnimatedObject;
import org.diorama.runtime.motion.Transforms;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.compile.Problem;
import org.diorama.terrain.file.TerrainFile;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pieces land on a formation where keys have put it by then. */
class KeyedLandingTest {
    /** The second leg ends after 4 s. The keyed node rises by 10 m a second, from a height of 5 m. */
    private static final String SCENE = """
            <meshes xsi:type="diorama:ShapeMesh" id="cube"/>
            <meshes xsi:type="diorama:ShapeMesh" id="plane" shape="plane" size="8 1 8"/>
            <nodes xsi:type="diorama:Group" id="lift" name="Lift">
              <children xsi:type="diorama:MeshNode" id="deck" name="Deck" mesh="plane"/>
              <children xsi:type="diorama:TerrainNode" id="ground" name="Ground" file="flat.terrain"/>
              <children xsi:type="diorama:Generator" id="grid"/>
            </nodes>
            <nodes xsi:type="diorama:Animator" id="pieces" name="Pieces" count="9" mesh="cube" start="%1$s">
              <children xsi:type="diorama:Generator" id="heap" position="30 0 0"/>
              <children xsi:type="diorama:Generator" id="onDeck" kind="surface" surface="deck"/>
              <children xsi:type="diorama:Generator" id="onGround" kind="terrain" surface="ground"/>
              <legs target="heap" duration="1" hold="0.5"/>
              <legs target="%1$s" duration="2" hold="1"/>
            </nodes>
            <conductor>
              <clips animator="pieces" delay="0.5"/>
              <tracks target="%2$s" feature="%3$s">
                <keys value="%4$s" interpolation="linear"/><keys time="10" value="%5$s"/>
              </tracks>
            </conductor>""";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "onDeck, deck, 5, 45",
        "onDeck, lift, 5, 45",
        "onGround, ground, 5, 45",
        "grid, lift, 5, 45",
        "onDeck, pieces, 0, 0",
        "grid, pieces, 0, 0",
        "heap, pieces, 5, 45"
    })
    void inTheEditorAndExported(String formation, String keyed, double first, double last) throws IOException {
        Path file = write(formation, keyed, "position", "0 5 0", "0 105 0");
        assertStandOn(first, SceneCompiler.compile(file), 0);
        assertStandOn(last, SceneCompiler.compile(file), 4);

        Map<String, Matrix4d> exported = new GlbFile(Exports.export(file, folder)).poses(4);
        assertEquals(last + 0.5, exported.get("Pieces.8").m31(), 0.001);
    }

    @Test
    void aNodeThatGrowsFromNothingIsNoError() throws IOException {
        for (String keyed : List.of("deck", "pieces")) {
            CompiledScene scene = SceneCompiler.compile(write("onDeck", keyed, "scale", "0 0 0", "1 1 1"));
            assertTrue(scene.problems().stream().noneMatch(Problem::isError), keyed);
        }
    }

    private Path write(Object... blanks) throws IOException {
        Terrain flat = Terrain.of(HeightField.flat(9, 9, new GridScale(1, 1, 1), 0));
        TerrainFile.write(folder.resolve("flat.terrain"), flat, Progress.NONE);
        return Exports.scene(folder, "a", SCENE.formatted(blanks));
    }

    private static void assertStandOn(double height, CompiledScene scene, double time) {
        var pieces = (AnimatedObject) scene.runtime().at(time).find("pieces").orElseThrow();
        Transforms pose = new Transforms(9);
        pieces.pose(time, pose);
        for (int i = 0; i < pose.count(); i++) {
            Vector3d centre = pose.matrix(i, new Matrix4d()).getTranslation(new Vector3d());
            assertEquals(height + 0.5, pieces.transform().transformPosition(centre).y, 0.001);
        }
    }
}
