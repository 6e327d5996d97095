package org.diorama.game.play;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.diorama.graph.SceneGraph;
import org.diorama.graph.TerrainObject;
import org.diorama.graph.Viewpoint;
import org.diorama.level.PlayStart;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.terrain.Layers;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class StartingPlaceTest {
    private final SceneGraph plain = SceneGraph.of(new TerrainObject(
            "ground",
            new Matrix4d(),
            Layers.over(HeightField.flat(101, 101, GridScale.UNIT, 4)).terrain()));

    @Test
    void aCameraNearTheGroundIsWhereThePlayerStarts() {
        assertStart(new Vector3d(20, 9, 50), new Vector3d(20, 9, 50));
    }

    @Test
    void fromHighAboveOrFromBesideTheLevelThePlayerStandsBeforeWhatIsLookedAt() {
        assertStart(new Vector3d(20, 90, 50), new Vector3d(58, 5.7, 50));
        assertStart(new Vector3d(-40, 12, 50), new Vector3d(58, 5.7, 50));
    }

    private void assertStart(Vector3d eye, Vector3d expected) {
        PlayStart start = StartingPlace.of(Viewpoint.lookingAt(eye, new Vector3d(70, 4, 50), 45), plain);
        assertEquals(0, start.position().distance(expected), 1e-3);
        assertEquals(1, start.direction().x(), 0.01);
    }
}
