package org.diorama.navigation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.diorama.base.Bounds;
import org.diorama.base.spline.Course;
import org.diorama.runtime.terrain.Route;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Water;
import org.diorama.runtime.terrain.WaterSheet;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A terrain at its place in the world. */
public record PlacedTerrain(Terrain terrain, Matrix4dc transform) {
    public Bounds bounds() {
        return terrain.bounds().transformed(transform);
    }

    /** Returns its waters and roads, cut into pieces so that an edit reaches few tiles. */
    List<Ingredient> watersAndRoads() {
        List<Ingredient> ingredients = new ArrayList<>();
        for (Water water : terrain.waters()) {
            Water flat = water.bounded(terrain.bounds(), Water.SEA_MARGIN);
            IntFunction<Vector3dc> corner = index -> transform.transformPosition(new Vector3d(
                    flat.x() + index % 2 * flat.sizeX(), flat.level(), flat.z() + index / 2 * flat.sizeZ()));
            ingredients.add(new Pool(corner.apply(0), corner.apply(1), corner.apply(2)));
            ingredients.add(new Pool(corner.apply(3), corner.apply(1), corner.apply(2)));
        }
        for (WaterSheet sheet : terrain.landmarks().sheets()) {
            float[] all = sheet.positions();
            IntFunction<Vector3dc> corner =
                    at -> transform.transformPosition(new Vector3d(all[at], all[at + 1], all[at + 2]));
            for (int at = 0; at < all.length; at += 9) {
                ingredients.add(new Pool(corner.apply(at), corner.apply(at + 3), corner.apply(at + 6)));
            }
        }
        Vector3d scale = transform.getScale(new Vector3d());
        for (Route route : terrain.landmarks().routes()) {
            if (route.isRoad()) {
                Course placed = route.course().map(point -> {
                    Vector3d at = transform.transformPosition(point.position());
                    return point.at(at.x, at.z).withY(at.y).withWidth(point.width() * Math.min(scale.x, scale.z));
                });
                placed.segments().forEach(segment -> ingredients.add(new RoadPiece(segment)));
            }
        }
        return ingredients;
    }
}
