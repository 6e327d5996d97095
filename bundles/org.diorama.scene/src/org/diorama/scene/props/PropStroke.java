package org.diorama.scene.props;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import org.diorama.base.Bounds;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Prop;
import org.diorama.model.scene.PropLayer;
import org.diorama.model.scene.PropPatch;
import org.diorama.model.scene.SceneFactory;
import org.diorama.runtime.terrain.HeightField;
import org.joml.Vector2d;

/** One stroke of the props brush. It edits the model; places and radii are in metres in the terrain's own space. */
public final class PropStroke {
    /** The tries for each square of the spacing, with which a few passes fill the ground as densely as it allows. */
    private static final double TRIES = 1.5;

    private static final int MOST_TRIES = 4000;

    private final PropLayer layer;
    private final List<Prop> kinds;
    private final HeightField ground;
    private final Random random;
    /** The least distance between places, in centimetres. */
    private final double spacing;

    private final Map<PropPatch, int[]> patches = new HashMap<>();
    /** The layer's places, by squares as wide as the spacing. */
    private final Map<Long, int[]> squares = new HashMap<>();

    /** @param kinds those of the layer's props that are painted or erased */
    public PropStroke(PropLayer layer, List<Prop> kinds, HeightField ground, long seed) {
        this.layer = layer;
        this.kinds = kinds;
        this.ground = ground;
        random = new Random(seed);
        spacing = layer.getSpacing() * 100;
        for (PropPatch patch : Scenes.all(layer, PropPatch.class)) {
            try {
                int[] places = PropPlaces.parse(patch.getPlaces());
                patches.put(patch, places);
                for (int i = 0; i < places.length; i += 2) {
                    occupy(places[i], places[i + 1]);
                }
            } catch (NumberFormatException reportedAsAProblem) {
                // The patch stays as it is.
            }
        }
    }

    /** Throws darts into the circle, and keeps those that land on free ground that is gentle enough. */
    public void paint(double x, double z, double radius) {
        paint(x, z, radius, (atX, atZ) -> true);
    }

    /** @param allowed a further test of each place */
    public void paint(double x, double z, double radius, BiPredicate<Double, Double> allowed) {
        double weights = kinds.stream().mapToDouble(Prop::getWeight).sum();
        double tries = Math.min(MOST_TRIES, TRIES * Math.PI * Math.pow(radius / layer.getSpacing(), 2));
        Bounds area = ground.bounds();
        Set<PropPatch> changed = new LinkedHashSet<>();
        for (int dart = 0; dart < tries && weights > 0; dart++) {
            double distance = radius * Math.sqrt(random.nextDouble());
            double angle = 2 * Math.PI * random.nextDouble();
            int east = (int) Math.round(100 * (x + distance * StrictMath.cos(angle)));
            int south = (int) Math.round(100 * (z + distance * StrictMath.sin(angle)));
            double atX = east / 100.0;
            double atZ = south / 100.0;
            if (atX >= 0
                    && atZ >= 0
                    && atX <= area.maxX()
                    && atZ <= area.maxZ()
                    && isFree(east, south)
                    && ground.slopeAt(atX, atZ) <= layer.getSteepest()
                    && allowed.test(atX, atZ)) {
                PropPatch patch = patchWithRoom(choose(weights * random.nextDouble()));
                patches.merge(patch, new int[] {east, south}, PropStroke::joined);
                changed.add(patch);
                occupy(east, south);
            }
        }
        changed.forEach(patch -> patch.setPlaces(PropPlaces.format(patches.get(patch))));
    }

    public void erase(double x, double z, double radius) {
        for (Prop kind : kinds) {
            for (PropPatch patch : List.copyOf(kind.getPatches())) {
                int[] places = patches.getOrDefault(patch, new int[0]);
                int[] kept = new int[places.length];
                int length = 0;
                for (int i = 0; i < places.length; i += 2) {
                    if (Vector2d.distance(places[i] / 100.0, places[i + 1] / 100.0, x, z) > radius) {
                        kept[length++] = places[i];
                        kept[length++] = places[i + 1];
                    }
                }
                if (length == 0 && places.length > 0) {
                    kind.getPatches().remove(patch);
                } else if (length < places.length) {
                    patches.put(patch, Arrays.copyOf(kept, length));
                    patch.setPlaces(PropPlaces.format(patches.get(patch)));
                }
            }
        }
    }

    private Prop choose(double weight) {
        double left = weight;
        for (Prop kind : kinds) {
            left -= kind.getWeight();
            if (left < 0) {
                return kind;
            }
        }
        return kinds.get(kinds.size() - 1);
    }

    private PropPatch patchWithRoom(Prop kind) {
        List<PropPatch> all = kind.getPatches();
        int[] last = all.isEmpty() ? null : patches.get(all.get(all.size() - 1));
        if (last == null || last.length >= 2 * PropPlaces.PER_PATCH) {
            all.add(SceneFactory.eINSTANCE.createPropPatch());
        }
        return all.get(all.size() - 1);
    }

    private boolean isFree(int east, int south) {
        for (int near = 0; near < 9; near++) {
            int[] places = squares.get(square(east + (near % 3 - 1) * spacing, south + (near / 3 - 1) * spacing));
            for (int i = 0; places != null && i < places.length; i += 2) {
                if (Vector2d.distance(places[i], places[i + 1], east, south) < spacing) {
                    return false;
                }
            }
        }
        return true;
    }

    private void occupy(int east, int south) {
        squares.merge(square(east, south), new int[] {east, south}, PropStroke::joined);
    }

    private long square(double east, double south) {
        return (long) Math.floor(east / spacing) * 1_000_000_007L + (long) Math.floor(south / spacing);
    }

    private static int[] joined(int[] first, int[] second) {
        int[] both = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, both, first.length, second.length);
        return both;
    }
}
