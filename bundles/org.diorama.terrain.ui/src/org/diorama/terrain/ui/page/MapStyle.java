package org.diorama.terrain.ui.page;

import java.util.Arrays;
import java.util.List;
import org.diorama.base.Numbers;
import org.diorama.base.Rgb;
import org.diorama.runtime.terrain.ByteMap;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Texel;
import org.diorama.terrain.ui.state.Swatches;

/** How a map colours the ground. Styles are values, so an equal one need not be drawn again. */
sealed interface MapStyle {
    /** Colours one point, as 0xRRGGBB. */
    int colour(Terrain terrain, MapPoint point);

    /** Shows heights from black to white, or as a relief map. Voids are hatched. */
    record Heights(boolean hillShading, double contourInterval) implements MapStyle {
        private static final int[] TINTS = {0x4f8a57, 0x9dbb72, 0xe3d99b, 0xc39a68, 0xa58f84, 0xffffff};

        /** Returns a round interval in metres that gives the terrain some ten to twenty-five contours. */
        static double intervalFor(Terrain terrain) {
            double rough =
                    Math.max(1, terrain.bounds().maxY() - terrain.bounds().minY()) / 25;
            double power = Math.pow(10, Math.floor(Math.log10(rough)));
            return power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : 2);
        }

        @Override
        public int colour(Terrain terrain, MapPoint point) {
            double stretch = terrain.heights().scale().stretch();
            double range = (double) terrain.heights().max() - terrain.heights().min();
            double share = range == 0
                    ? 0.3
                    : Numbers.clamp((point.height / stretch - terrain.heights().min()) / range, 0, 1);
            int colour = ByteMap.mix(0, 0xffffff, share);
            if (hillShading) {
                int below = Math.min((int) (share * (TINTS.length - 1)), TINTS.length - 2);
                int tint = ByteMap.mix(TINTS[below], TINTS[below + 1], share * (TINTS.length - 1) - below);
                colour = underWater(terrain, point, ByteMap.mix(0x10182c, tint, point.hillShade()));
            }
            if (contourInterval > 0) {
                double line = Math.max(0.3 * point.contour(contourInterval), 0.6 * point.contour(5 * contourInterval));
                colour = ByteMap.mix(colour, hillShading ? 0x3b2510 : 0xe07818, line);
            }
            GridScale scale = terrain.heights().scale();
            boolean isVoid = terrain.voids().isVoid(point.x / scale.spacingX(), point.z / scale.spacingZ());
            return isVoid ? ByteMap.mix(colour, 0xb0309c, (point.column + point.row) % 8 < 2 ? 0.7 : 0.25) : colour;
        }
    }

    /** Shows the blend of the templates' colours, which are given by template index. */
    record Textures(List<Rgb> colours, boolean hillShading) implements MapStyle {
        @Override
        public int colour(Terrain terrain, MapPoint point) {
            float[] weights = point.weights;
            Arrays.fill(weights, 0);
            GridScale scale = terrain.heights().scale();
            terrain.textures().addBlendAt(point.x / scale.spacingX(), point.z / scale.spacingZ(), weights);
            float red = 0.5f;
            float green = 0.5f;
            float blue = 0.5f;
            for (int i = 0; i < Template.MAX_COUNT; i++) {
                if (weights[i] > 0) {
                    Rgb part = colours.get(i < colours.size() ? i : 0);
                    red += weights[i] * part.red();
                    green += weights[i] * part.green();
                    blue += weights[i] * part.blue();
                }
            }
            Rgb tint = Rgb.of(Rgb.WHITE.packed()
                    - terrain.tints().blendAt(point.x / scale.spacingX(), point.z / scale.spacingZ()));
            int colour = Swatches.tinted(new Rgb((int) red, (int) green, (int) blue), tint)
                    .packed();
            return hillShading ? ByteMap.mix(0, colour, Math.min(1, 0.15 + point.hillShade())) : colour;
        }
    }

    /** Shows sun and shade at an hour, or the hours of sun in a day. Stale tiles are hatched. */
    record Sunshine(double timeOfDay, boolean wholeDay) implements MapStyle {
        @Override
        public int colour(Terrain terrain, MapPoint point) {
            OcclusionMap map = terrain.occlusion();
            int x = (int) Math.round(point.x / terrain.heights().scale().spacingX());
            int y = (int) Math.round(point.z / terrain.heights().scale().spacingZ());
            int value = map.get(x, y);
            double sun = OcclusionMap.isLit(value, Math.min(254.5, (timeOfDay - 6) / 12 * 255)) ? 1 : 0;
            if (wholeDay) {
                sun = (OcclusionMap.boundary(value, 1)
                                - OcclusionMap.boundary(value, 0)
                                + OcclusionMap.boundary(value, 3)
                                - OcclusionMap.boundary(value, 2))
                        / 255.0;
            }
            int colour = ByteMap.mix(0x2c3a63, 0xffeab8, sun);
            colour = wholeDay ? colour : ByteMap.mix(0, colour, 0.7 + 0.3 * point.hillShade());
            boolean hatched = (point.column + point.row) % 12 < 2
                    && map.isStale(map.tiling().indexAt(x, y));
            return hatched ? ByteMap.mix(colour, 0xe0582c, 0.5) : colour;
        }
    }

    /**
     * Shows grey relief, tinted where the ground differs from another version's.
     *
     * @param disputed none, or two versions between which any difference is a conflict. That is hatched.
     */
    record Changes(Terrain other, List<Terrain> disputed) implements MapStyle {
        static final int HIGHER = 0xf08a1c;
        static final int LOWER = 0x2f7de1;
        static final int PAINTED = 0x3fb950;
        static final int CONFLICT = 0xd01840;

        /** A smaller difference in height, in metres, is not shown. */
        private static final double LEAST = 0.005;

        @Override
        public int colour(Terrain terrain, MapPoint point) {
            int colour = point.height < terrain.settings().waterLevelAt(point.x, point.z) ? 0xa9b4bd : 0xdedede;
            double rise = rise(terrain, other, point);
            if (Math.abs(rise) > LEAST) {
                colour = ByteMap.mix(colour, rise > 0 ? HIGHER : LOWER, 1 - 0.8 / (1 + Math.abs(rise)));
            }
            if (isPainted(terrain, other, point)) {
                colour = ByteMap.mix(colour, PAINTED, Math.abs(rise) > LEAST ? 0.3 : 0.8);
            }
            boolean isHatched = !disputed.isEmpty()
                    && (point.column + point.row) % 8 < 2
                    && (Math.abs(rise(disputed.get(0), disputed.get(1), point)) > LEAST
                            || isPainted(disputed.get(0), disputed.get(1), point));
            return isHatched ? CONFLICT : ByteMap.mix(0, colour, 0.25 + 0.75 * point.hillShade());
        }

        private static double rise(Terrain one, Terrain other, MapPoint point) {
            return height(one, point) - height(other, point);
        }

        private static double height(Terrain terrain, MapPoint point) {
            GridScale scale = terrain.heights().scale();
            return terrain.heights().bilinear(point.x / scale.spacingX(), point.z / scale.spacingZ()) * scale.stretch();
        }

        /** Holes and tints count as paint. Templates are compared by name, as the two may number them differently. */
        private static boolean isPainted(Terrain one, Terrain other, MapPoint point) {
            if (!one.grid().equals(other.grid())) {
                return false;
            }
            GridScale scale = one.heights().scale();
            int x = (int) Math.round(point.x / scale.spacingX());
            int y = (int) Math.round(point.z / scale.spacingZ());
            int own = one.textures().atSample(x, y);
            int their = other.textures().atSample(x, y);
            return !leader(one, own).equals(leader(other, their))
                    || Texel.weight(own, 0) != Texel.weight(their, 0)
                    || one.tints().get(x, y) != other.tints().get(x, y)
                    || one.holes().get(x, y) != other.holes().get(x, y);
        }

        private static String leader(Terrain terrain, int texel) {
            int index = Texel.template(texel, 0);
            return terrain.templates()
                    .get(index < terrain.templates().size() ? index : 0)
                    .name();
        }
    }

    private static int underWater(Terrain terrain, MapPoint point, int colour) {
        return point.height < terrain.settings().waterLevelAt(point.x, point.z)
                ? ByteMap.mix(colour, 0x4a90c4, 0.75)
                : colour;
    }
}
