package org.diorama.assets.solid;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.assets.Pixels;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;

/** A flat shape in XY, centred on X and standing on Y = 0. It equals only itself. */
public final class Silhouette {
    private static final int BANDS = 256;

    private record Edge(double lowX, double lowY, double highX, double highY) {}

    private final List<double[]> rings;
    private final Bounds bounds;
    private final Bounds frame;
    private final Optional<Pixels> picture;

    /** For each level band, the edges that reach into it. */
    private final List<List<Edge>> bands =
            Stream.<List<Edge>>generate(ArrayList::new).limit(BANDS).toList();

    /**
     * @param rings x and y of each corner of each outline and hole. They do not cross.
     * @param frame where an image lies that is laid over the shape
     * @param picture of its own colours, which fills the frame
     */
    public Silhouette(List<double[]> rings, Bounds frame, Optional<Pixels> picture) {
        this.picture = picture;
        this.rings = rings;
        this.frame = frame;
        bounds = boundsOf(rings);
        for (double[] ring : rings) {
            for (int i = 0; i < ring.length; i += 2) {
                int next = (i + 2) % ring.length;
                int low = ring[i + 1] < ring[next + 1] ? i : next;
                int high = i + next - low;
                Edge edge = new Edge(ring[low], ring[low + 1], ring[high], ring[high + 1]);
                bands.subList(band(edge.lowY), band(edge.highY) + 1).forEach(band -> band.add(edge));
            }
        }
    }

    public static Bounds boundsOf(List<double[]> rings) {
        Bounds box = Bounds.EMPTY;
        for (double[] ring : rings) {
            for (int i = 0; i < ring.length; i += 2) {
                box = box.union(new Bounds(ring[i], ring[i + 1], 0, ring[i], ring[i + 1], 0));
            }
        }
        return box;
    }

    public List<double[]> rings() {
        return rings;
    }

    public Optional<Pixels> picture() {
        return picture;
    }

    public Bounds frame() {
        return frame;
    }

    /** Returns the shape with a depth about Z = 0, which may be 0. */
    public Space extruded(double depth) {
        return new Space() {
            @Override
            public Bounds bounds() {
                return new Bounds(bounds.minX(), bounds.minY(), -depth / 2, bounds.maxX(), bounds.maxY(), depth / 2);
            }

            @Override
            public double[] stretches(double y, double z) {
                return bands.get(band(y)).stream()
                        .filter(edge -> edge.lowY <= y && y < edge.highY)
                        .mapToDouble(edge ->
                                edge.lowX + (y - edge.lowY) / (edge.highY - edge.lowY) * (edge.highX - edge.lowX))
                        .sorted()
                        .toArray();
            }
        };
    }

    private int band(double y) {
        return Numbers.clamp((int) (BANDS * (y - bounds.minY()) / (bounds.maxY() - bounds.minY())), 0, BANDS - 1);
    }
}
