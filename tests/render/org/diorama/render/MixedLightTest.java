package org.diorama.render;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.Shape;
import org.diorama.base.Bounds;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.EnvironmentLight;
import org.diorama.graph.LightOptions;
import org.diorama.graph.LightRole;
import org.diorama.graph.Quality;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Water;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** Voxels, fields and images together with terrain, water and glass. */
class MixedLightTest {
    private static final Bounds VOLUME = new Bounds(0, -1, 0, 8, 4, 8);

    @Test
    void aSunlitTerrainBouncesItsColourAndIsShadowedThroughAField() throws GraphicsException {
        Stage.assumeOpenGl43();
        Stage stage = new Stage().volume(VOLUME, Quality.LOW, 1);
        stage.sun = Scenes.sunAt(12);
        stage.shadows = LightOptions.Shadows.FIELDS;
        stage.add(Terrains.placed(Terrains.plain(HeightField.flat(9, 9, GridScale.UNIT, 0))
                .withTemplates(List.of(Terrains.tinted(0xff0000)))));
        stage.box(new Bounds(3.6, 1, 3.6, 4.4, 1.1, 4.4), Stage.matt(1, 1, 1));
        Stage.Shot shot = stage.shoot(Scenes.looking(4, 0.4, 6.5, 4, 0.5, 4));
        double ground = shot.at(4, 0, 5).x();
        Vec3 underside = shot.at(4, 1, 4);
        // The form factors of a square 8 m wide, less that of the shadow, 0.8 m wide, both from 1 m.
        assertEquals(0.951 - 0.168, underside.x() / ground, 0.12);
        assertEquals(0, underside.y() / ground, 0.03);
        assertEquals(0, shot.at(4, 0, 4).x() / ground, 0.01);
    }

    @Test
    void glassUnderARoofMirrorsTheRoofAndNotTheSky() throws GraphicsException {
        Stage.assumeOpenGl43();
        Stage stage = new Stage().volume(VOLUME, Quality.LOW, 1);
        stage.environment = Stage.even(Rgb.WHITE);
        Material glass = Stage.material(Vec3.ONE, 1, 0).toBuilder()
                .blended(true)
                .set(MaterialFactor.OPACITY, 0.5)
                .build();
        stage.add(Scenes.shape(Shape.PLANE, 8, glass, 4, 0, 4));
        stage.box(
                new Bounds(0, 3, 0, 4, 3.1, 8),
                Material.BLANK.toBuilder()
                        .baseColour(Vec3.ZERO)
                        .set(MaterialFactor.METALLIC, 1)
                        .set(MaterialFactor.ROUGHNESS, 0)
                        .build());
        Stage.Shot shot = stage.shoot(Scenes.above(4, 2, 4));
        assertEquals(0.5, shot.at(3.4, 0, 4).y(), 0.02);
        assertEquals(1, shot.at(4.6, 0, 4).y(), 0.02);
    }

    @Test
    void waterMirrorsTheEnvironmentWithEveryTechniqueOn() throws GraphicsException {
        Stage stage = new Stage().volume(VOLUME, Quality.LOW, 1);
        HeightField field = HeightField.flat(9, 9, GridScale.UNIT, 0);
        stage.add(Terrains.placed(Terrains.plain(field).withWaters(List.of(Water.covering(field, 1)))));
        stage.box(new Bounds(0, 0, 0, 1, 3, 1), Scenes.GREY);
        stage.lamps.add(Stage.shining(Stage.lamp(0.5, 3.5, 0.5, 0.1, LightRole.BOTH), 1, 1));
        stage.shadows = LightOptions.Shadows.FIELDS;
        var red = new EnvironmentLight.Even(Rgb.of(0xff0000));
        stage.environment =
                new EnvironmentLight("", red, EnvironmentLight.Grade.NONE, true, new Vector3d(4, 2, 4), Quality.LOW);
        Vec3 water = stage.shoot(Scenes.looking(4, 1.3, 8, 4, 1, 4)).at(4, 1, 4);
        // Schlick's formula gives 0.69 at this angle.
        assertEquals(0.65, water.x(), 0.2);
        assertEquals(0, water.z(), 0.01);
    }
}
