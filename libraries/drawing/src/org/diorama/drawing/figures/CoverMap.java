package org.diorama.drawing.figures;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.base.SeededRandom;
import org.diorama.drawing.files.Packed;
import org.diorama.drawing.files.Shelf;
import org.diorama.runtime.level.Json;
import org.diorama.runtime.motion.Transforms;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.Terrain;
import org.joml.Quaterniond;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** How thickly one species of ground cover grows over a terrain, and how its plants stand; see docs/levels.md. */
final class CoverMap {
    /** The furthest that a cover may reach, in spacings. */
    private static final int MOST_SPACINGS = 1000;

    private static final Vector3dc UP = new Vector3d(0, 1, 0);

    private final ByteBuffer shares;
    private final int width;
    private final int depth;
    private final double stride;
    private final double spacing;
    private final double reach;
    private final double[] scales;
    private final double turn;
    private final double alignment;
    private final double foot;
    private final double[] singles;
    private final long seed;

    CoverMap(Json json, Shelf shelf, long seed) throws InputException {
        this.seed = seed;
        width = (int) json.number("width");
        depth = (int) json.number("depth");
        stride = json.number("stride");
        spacing = json.number("spacing");
        reach = json.number("reach");
        scales = json.numbers("scales", 2);
        turn = Math.toRadians(json.number("turn"));
        alignment = json.number("alignment");
        foot = json.number("foot");
        singles = json.numbers("singles");
        json.require(
                Math.min(width, depth) >= 2 && stride >= 1 && reach > 0 && reach <= MOST_SPACINGS * spacing,
                "the size or the reach of a cover is out of range");
        Path file = json.path("map");
        shares = shelf.get(ByteBuffer.class, List.of(file), "", () -> Packed.read(file));
        json.require(shares.limit() == (long) width * depth, "the map of a cover has another size");
    }

    double spacing() {
        return spacing;
    }

    double reach() {
        return reach;
    }

    double largest() {
        return Math.max(scales[0], scales[1]);
    }

    /** Returns the plants of a square with so many places along its side. The key tells it from all others. */
    Transforms sow(long key, double left, double top, int side, Terrain terrain) {
        long own = SeededRandom.bits(seed, key);
        List<Vector2d> places = new ArrayList<>();
        for (int i = 0; i < side * side; i++) {
            long place = SeededRandom.bits(own, i);
            double x = left + (i % side + SeededRandom.unit(place, 0)) * spacing;
            double z = top + (i / side + SeededRandom.unit(place, 1)) * spacing;
            if (SeededRandom.unit(place, 2) < shareAt(x, z, terrain.grid().scale()) && terrain.hasGroundAt(x, z)) {
                places.add(new Vector2d(x, z));
            }
        }
        for (int at = 0; at + 1 < singles.length; at += 2) {
            double across = singles[at] - left;
            double down = singles[at + 1] - top;
            if (Math.min(across, down) >= 0 && Math.max(across, down) < side * spacing) {
                places.add(new Vector2d(singles[at], singles[at + 1]));
            }
        }
        Transforms plants = new Transforms(places.size());
        for (int i = 0; i < places.size(); i++) {
            Vector2d place = places.get(i);
            Vector3d up = UP.lerp(terrain.heights().normalAt(place.x, place.y), alignment, new Vector3d())
                    .normalize();
            double scale = scales[0] + (scales[1] - scales[0]) * SeededRandom.unit(~own, 2L * i);
            plants.set(
                    i,
                    new Vector3d(place.x, terrain.heights().heightAt(place.x, place.y), place.y).fma(-foot * scale, up),
                    new Quaterniond().rotationTo(UP, up).rotateY(turn * (SeededRandom.unit(~own, 2L * i + 1) - 0.5)),
                    new Vector3d(scale));
        }
        return plants;
    }

    /** Returns the share of places on which a plant grows. Next to a texel that must stay bare, none does. */
    private double shareAt(double x, double z, GridScale scale) {
        double across = Numbers.clamp(x / scale.spacingX() / stride, 0, width - 1.001);
        double down = Numbers.clamp(z / scale.spacingZ() / stride, 0, depth - 1.001);
        double sum = 0;
        for (int corner = 0; corner < 4; corner++) {
            int column = (int) across + corner % 2;
            int row = (int) down + corner / 2;
            int value = shares.get(row * width + column) & 255;
            if (value == 0) {
                return 0;
            }
            sum += (1 - Math.abs(across - column)) * (1 - Math.abs(down - row)) * (value - 1) / 254;
        }
        return sum;
    }
}
