package org.diorama.terrain.layer;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.Arrays;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.Fields;
import org.diorama.terrain.Layers;
import org.diorama.terrain.brush.Tools;
import org.diorama.terrain.shadow.Shadows;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.Drawing;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.Worksite;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class HolesTest {
    private static final HeightField LEVEL = HeightField.flat(150, 150, new GridScale(2, 2, 1), 0);

    @Test
    void aBrushAndAnOutlineTakeTheCellsWhoseMiddlesTheyHold() {
        Layer outline = Layers.of(LayerKinds.CUT_OUT, 0, 200.5, 200.5, 280.5, 200.5, 200.5, 280.5)
                .with(Drawing.STRAIGHT, true);
        Terrain terrain = Layers.dabbed(Worksite.of(Layers.over(LEVEL, outline)), Tools.HOLE, 0, 41, 60, 250)
                .terrain();
        for (int i = 0; i < 149 * 149; i++) {
            double x = 2 * (i % 149) + 1;
            double z = 2 * (i / 149) + 1;
            boolean isHole = Math.hypot(x - 60, z - 250) < 20.5 || x > 200.5 && z > 200.5 && x + z < 481;
            assertEquals(!isHole, terrain.hasGroundAt(x, z));
            assertEquals(
                    isHole ? Double.POSITIVE_INFINITY : 9,
                    terrain.intersect(new Vector3d(x, 9, z), new Vector3d(0, -1, 0)));
        }
    }

    @Test
    void aHillThatIsCutAwayCastsNoShadow() {
        HeightField hill =
                Fields.of(200, 100, GridScale.UNIT, (x, y) -> Math.max(0, 60 - 6 * Math.hypot(x - 150, y - 50)));
        Composition whole = Layers.over(hill);
        whole = whole.withOcclusion(Shadows.bake(whole.terrain(), Progress.NONE).occlusion());
        Terrain cut = Shadows.bake(
                whole.withSource(Layers.onTop(whole.source(), Layers.of(LayerKinds.CUT_OUT, 26, 150, 50)))
                        .terrain(),
                Progress.NONE);
        OcclusionMap open = Shadows.bake(Terrain.of(HeightField.flat(200, 100, GridScale.UNIT, 0)), Progress.NONE)
                .occlusion();

        Region west = new Region(0, 0, 130, 100);
        assertFalse(Arrays.equals(open.read(west), whole.terrain().occlusion().read(west)));
        assertArrayEquals(open.read(west), cut.occlusion().read(west));
    }
}
