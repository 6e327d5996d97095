package org.diorama.driver;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.diorama.base.RelativePaths;
import org.diorama.graph.AnimatedObject;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.testing.TestData;
import org.joml.Vector3d;

/** The journey's scene: 2,000 chairs that cross 60 m in 10 s, and a hidden animator, which may be given a fall. */
final class JourneyScene {
    static final int CHAIRS = 2000;
    static final double DURATION = 10;

    private static final String TEXT = """
            <diorama:Scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                xmlns:diorama="urn:diorama:scene" formatVersion="1">
              <meshes xsi:type="diorama:FileMesh" id="chair" name="Chair" file="MESH"/>
              <materials xsi:type="diorama:StandardMaterial" id="red" name="Red" colour="#ff0000"/>
              <nodes xsi:type="diorama:Camera" id="camera" name="Camera" position="0 5 70"/>
              <nodes xsi:type="diorama:Animator" id="chairs" name="Chairs" mesh="chair" material="red" start="west">
                <legs target="east" duration="10" curve="sine" lateStartTo="0.1" sameFlightTime="false"
                    earlyFinishBy="constant"
                    earlyFinishFrom="0"/>
              </nodes>
              <nodes xsi:type="diorama:Generator" id="west" name="West" position="-30 0 0">
                <settings key="layers" value="20"/>
              </nodes>
              <nodes xsi:type="diorama:Generator" id="east" name="East" position="30 0 0">
                <settings key="layers" value="20"/>
              </nodes>
              <nodes xsi:type="diorama:Animator" id="crowd" name="Crowd" visible="false" mesh="chair" start="west"
                  count="2000">
                <legs target="east" duration="10" curve="elastic" lateStartTo="0.1"/>
              </nodes>
            </diorama:Scene>
            """;

    private JourneyScene() {}

    static void write(Path file) throws IOException {
        write(file, TEXT);
    }

    /** Writes the scene with a fall of the hidden animator, which takes a while to simulate. */
    static void writeWithFall(Path file) throws IOException {
        write(
                file,
                TEXT.replaceAll(
                        "<legs [^>]*elastic[^>]*>",
                        "<legs kind='letGo' duration='4' " + "blast='9' blastCentre='-30 0 0'/>"));
    }

    private static void write(Path file, String text) throws IOException {
        Path mesh =
                TestData.find("meshes/chair_A.gltf").orElse(TestData.checkout().resolve("examples/meshes/chair.gltf"));
        Files.writeString(file, text.replace("MESH", RelativePaths.from(file.getParent(), mesh)));
    }

    /** The middle of the block of chairs, roughly. */
    static Vector3d centre(double time) {
        return new Vector3d(-30 + travelled(CHAIRS / 2, time), 8, 0);
    }

    /** Checks what the editor plays against the formula, within the tolerance in metres. */
    static void assertPose(SceneDocument document, double time, double tolerance) {
        AnimatedObject chairs =
                Bot.ui(() -> document.compiled().runtime().animators().get(0));
        double pitch = chairs.mesh().bounds().size().x;
        double middle = chairs.mesh().bounds().centre().x;
        Transforms pose = new Transforms(CHAIRS);
        chairs.pose(time, pose);
        for (int i = 0; i < CHAIRS; i++) {
            double expected = -30 + (i % 10 - 4.5) * pitch - middle + travelled(i, time);
            assertEquals(expected, pose.plane(Transforms.POSITION)[i], tolerance, "chair " + i);
        }
    }

    private static double travelled(int index, double time) {
        double late = 0.1 * index / (CHAIRS - 1);
        double progress = Math.max(0, Math.min(1, (time / DURATION - late) / (1 - late)));
        return 60 * (1 - Math.cos(Math.PI * progress)) / 2;
    }
}
