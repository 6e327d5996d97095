package org.diorama.drawing;

import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.base.Rgb;
import org.diorama.drawing.figures.NodeFigures;
import org.diorama.level.Ground;
import org.diorama.level.LevelNode;
import org.diorama.runtime.terrain.Terrain;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The water that a camera is in, which is drawn as a dense fog. */
record Murk(Rgb colour, double clarity, double surface) {

    /** @param land a node with a ground */
    static Optional<Murk> around(Vector3dc eye, LevelNode land) {
        Ground ground = land.ground().orElseThrow();
        double surface = ground.waterAt(eye.x(), eye.z());
        if (!(eye.y() < surface) || eye.y() < ground.heightAt(eye.x(), eye.z())) {
            return Optional.empty();
        }
        Terrain terrain = NodeFigures.terrainOf(land).orElseThrow();
        Vector3d own = land.transform().invertAffine(new Matrix4d()).transformPosition(eye, new Vector3d());
        return Stream.concat(
                        terrain.landmarks().sheets().stream()
                                .filter(sheet -> sheet.levelAt(own.x, own.z) > own.y)
                                .map(sheet -> new Murk(
                                        sheet.look().colour(), sheet.look().clarity(), surface)),
                        terrain.waters().stream()
                                .filter(water -> water.level() > own.y && (water.isSea() || water.covers(own.x, own.z)))
                                .map(water -> new Murk(water.colour(), water.clarity(), surface)))
                .findFirst();
    }

    /** Returns the uniform "fog" for a camera at a height. It thins upwards, so that it sums to the water above. */
    double[] fog(double height) {
        return new double[] {1.5 / clarity, 1 / (surface - height + 2), height};
    }

    /** Returns the uniform "fogColour", which is that of deep water from above. */
    Vector3d glowIn(Vector3dc light) {
        return new Vector3d(colour.linear().toArray()).mul(light).mul(0.7);
    }
}
