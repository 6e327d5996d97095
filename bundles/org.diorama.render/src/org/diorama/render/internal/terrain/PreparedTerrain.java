package org.diorama.render.internal.terrain;

import java.util.List;
import java.util.stream.Stream;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.graph.Sunlight;
import org.diorama.graph.TerrainObject;
import org.diorama.render.internal.pass.PassCamera;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.SunPath;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.shadow.SweptShadows;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A terrain to draw, with its images loaded.
 *
 * @param swept its shadows, where none are baked for the sun's present path
 */
public record PreparedTerrain(
        TerrainObject object,
        TemplateImages images,
        OverlayImage overlay,
        @Nullable SweptShadows swept) {
    private static final double SLAB_SHARE = 0.012;
    /** Shadows are swept at up to twice the picture's width in samples, within these limits. */
    private static final int FEWEST_SWEPT = 1024;

    private static final int MOST_SWEPT = 4096;

    /**
     * Loads a terrain's images, and sweeps its shadows if none are baked for the sun.
     *
     * @param pixels the picture's longer side
     * @param previous the same terrain in the last frame, of which all that still holds is reused
     */
    public static PreparedTerrain of(
            TerrainObject object, Sunlight sun, int pixels, @Nullable PreparedTerrain previous) {
        TemplateImages images =
                TemplateImages.of(object.terrain().templates(), previous == null ? null : previous.images);
        OverlayImage overlay =
                OverlayImage.of(object.terrain().settings().overlay(), previous == null ? null : previous.overlay);
        SunPath path = sun.pathOver(object.transform());
        if (object.shadowsFor(path).isPresent() || sun.intensity() == 0 || sun.night() == 1) {
            return new PreparedTerrain(object, images, overlay, null);
        }
        HeightField field = object.terrain().casters();
        Vector3d toSun = path.direction(sun.pathAngle());
        int cells = Math.max(field.width(), field.depth()) - 1;
        int stride = (cells - 1) / Numbers.clamp(2 * pixels, FEWEST_SWEPT, MOST_SWEPT) + 1;
        SweptShadows last = previous == null ? null : previous.swept;
        boolean holds = last != null && last.serves(field, toSun, stride);
        return new PreparedTerrain(object, images, overlay, holds ? last : new SweptShadows(field, toSun, stride));
    }

    /** Returns a sentence for each image that cannot be read. */
    public List<String> warnings() {
        return Stream.concat(images.warnings().stream(), Stream.of(overlay.warning()))
                .filter(warning -> !warning.isEmpty())
                .toList();
    }

    /** Returns the terrain with the shadows that are baked for the scene. */
    Terrain terrain() {
        OcclusionMap shadows = object.shadows();
        return shadows == null ? object.terrain() : object.terrain().withOcclusion(shadows);
    }

    /** Returns the names that the terrain's shaders need defined. */
    String defines() {
        Terrain terrain = object.terrain();
        return ((terrain.holes().isEmpty() ? "" : "HOLES ")
                        + (Channel.TINTS.isBlank(terrain.tints()) ? "" : "TINTS ")
                        + (terrain.landmarks().strips().isEmpty() ? "" : "STRIPS"))
                .strip();
    }

    /**
     * Returns the height in the terrain's own space down to which its sides are drawn, so that it looks like a solid.
     */
    double base() {
        Bounds box = object.terrain().bounds();
        return box.minY() - SLAB_SHARE * Math.min(box.maxX(), box.maxZ());
    }

    /** Returns roughly how far a point in world space is from the surface. */
    public double distanceFrom(Vector3dc point) {
        HeightField field = object.terrain().heights();
        Vector3d local = object.transform().invertAffine(new Matrix4d()).transformPosition(point, new Vector3d());
        Vector3d scale = object.transform().getScale(new Vector3d());
        double clearance = DetailLevels.clearance(field, local) * scale.get(scale.minComponent());
        return Math.max(PassCamera.distance(point, object.bounds()), clearance);
    }
}
