package org.diorama.outlines;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.diorama.assets.Material;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Pixels;
import org.diorama.assets.solid.Silhouette;
import org.diorama.assets.solid.Space;
import org.diorama.base.Bounds;
import org.diorama.base.Rgb;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.util.AffineTransformation;

/**
 * Flat figures in XY, centred on X and standing on Y = 0: the letters of a text, whose capitals are 1 high, or the
 * shapes of a drawing that is 1 high. It equals only itself.
 */
public final class Artwork {
    /** An area of one colour, or with none of the usual material. */
    record Patch(Geometry area, Optional<Rgb> colour) {}

    record Figure(String name, List<Patch> patches) {
        Figure changed(UnaryOperator<Geometry> change) {
            return new Figure(
                    name,
                    patches.stream()
                            .map(patch -> new Patch(change.apply(patch.area), patch.colour))
                            .toList());
        }
    }

    /** An extruded figure, where it lies in the whole. */
    public record Block(String name, List<MeshAsset.Part> parts) {}

    private static final int PICTURE_SIDE = 1024;

    /** The pixels by which a patch is painted beyond its edge. */
    private static final int BLEED = 2;

    private final List<Figure> figures;

    /** Moves the figures into place. */
    Artwork(List<Figure> anywhere) {
        Envelope box = boundsOf(anywhere);
        figures = box.isNull()
                ? List.of()
                : anywhere.stream()
                        .map(figure -> figure.changed(
                                AffineTransformation.translationInstance(-box.centre().x, -box.getMinY())::transform))
                        .toList();
    }

    static Envelope boundsOf(List<Figure> figures) {
        Envelope box = new Envelope();
        patchesOf(figures).forEach(patch -> box.expandToInclude(patch.area.getEnvelopeInternal()));
        return box;
    }

    public boolean isEmpty() {
        return figures.isEmpty();
    }

    /** Returns what any of the figures covers. It must not be empty. */
    public Silhouette silhouette() {
        List<double[]> rings =
                ringsOf(Areas.union(patchesOf(figures).map(Patch::area).toList()));
        Bounds frame = Silhouette.boundsOf(rings);
        boolean hasColours = patchesOf(figures).anyMatch(patch -> patch.colour.isPresent());
        return new Silhouette(rings, frame, hasColours ? Optional.of(picture(frame)) : Optional.empty());
    }

    private static List<double[]> ringsOf(Geometry area) {
        return Areas.polygons(area).stream()
                .flatMap(polygon -> Areas.rings(polygon).stream())
                .map(ring -> Arrays.stream(ring)
                        .flatMapToDouble(corner -> DoubleStream.of(corner.x, corner.y))
                        .toArray())
                .toList();
    }

    /** Paints the patches, each a little too large, so that a point on an edge has a colour too. */
    private Pixels picture(Bounds frame) {
        ByteBuffer rgba = ByteBuffer.allocate(4 * PICTURE_SIDE * PICTURE_SIDE);
        double across = PICTURE_SIDE / frame.size().x;
        double down = PICTURE_SIDE / frame.size().y;
        patchesOf(figures)
                .filter(patch -> patch.colour.isPresent() && !patch.area.isEmpty())
                .forEach(patch -> {
                    Space inside = new Silhouette(ringsOf(patch.area), frame, Optional.empty()).extruded(0);
                    int colour = patch.colour.get().packed() << 8 | 255;
                    for (int row = (int) (down * (frame.maxY() - inside.bounds().maxY()));
                            row < down * (frame.maxY() - inside.bounds().minY());
                            row++) {
                        double[] ends = inside.stretches(frame.maxY() - (row + 0.5) / down, 0);
                        for (int i = 0; i + 1 < ends.length; i += 2) {
                            int right =
                                    Math.min(PICTURE_SIDE - 1, (int) (across * (ends[i + 1] - frame.minX())) + BLEED);
                            for (int y = Math.max(0, row - BLEED); y <= Math.min(PICTURE_SIDE - 1, row + BLEED); y++) {
                                for (int x = Math.max(0, (int) (across * (ends[i] - frame.minX())) - BLEED);
                                        x <= right;
                                        x++) {
                                    rgba.putInt(4 * (y * PICTURE_SIDE + x), colour);
                                }
                            }
                        }
                    }
                });
        return new Pixels(PICTURE_SIDE, PICTURE_SIDE, rgba.array());
    }

    /** Returns a closed solid for each figure, about Z = 0. The sizes are in metres. */
    public List<Block> extruded(double height, double depth, double bevel) {
        Map<Optional<Rgb>, Material> materials = new HashMap<>();
        Function<Optional<Rgb>, Material> material =
                colour -> colour.map(rgb -> Material.plain(rgb, 0.6)).orElse(Material.DEFAULT);
        return figures.stream()
                .map(figure -> new Block(
                        figure.name,
                        figure.patches.stream()
                                .map(patch -> new MeshAsset.Part(
                                        Extrusion.of(patch.area, height, depth, bevel),
                                        materials.computeIfAbsent(patch.colour, material)))
                                .toList()))
                .toList();
    }

    private static Stream<Patch> patchesOf(List<Figure> figures) {
        return figures.stream().flatMap(figure -> figure.patches.stream());
    }
}
