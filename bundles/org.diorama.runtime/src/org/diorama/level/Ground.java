package org.diorama.level;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Questions about a terrain, in world space. The answers are those of the triangles that Diorama draws.
 *
 * @noimplement Methods may be added.
 */
public interface Ground {
    /** The y of the ground at a place, or NaN beside the terrain and in its holes. */
    double heightAt(double x, double z);

    /** Writes the smooth unit normal at a place, which is straight up beside the terrain, and returns the result. */
    Vector3d normalAt(double x, double z, Vector3d result);

    /** The name of the strongest texture at a place, such as Grass, or an empty text beside the terrain. */
    String textureAt(double x, double z);

    /**
     * Where a ray first meets the ground, from above or below. It passes through holes.
     *
     * @param direction of any length but 0
     * @return the multiple of the direction that leads there from the origin, or positive infinity for a miss
     */
    double intersect(Vector3dc origin, Vector3dc direction);

    /**
     * The rectangles of water, if any. The ground rises through them at the shores. A sea reaches 50 km beyond the
     * terrain.
     */
    List<WaterSurface> waters();

    /** The surfaces of the lakes and rivers, if any. */
    List<WaterMesh> lakesAndRivers();

    /**
     * The y of the highest water's surface at a place, or NaN on dry ground. Beside the terrain there is only a sea.
     */
    double waterAt(double x, double z);
}
