package org.diorama.scene.props;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.animation.formation.Formation;
import org.diorama.animation.formation.Surface;
import org.diorama.base.Bounds;
import org.diorama.base.Limits;
import org.diorama.base.Numbers;
import org.diorama.model.scene.StrokeEffect;
import org.diorama.runtime.motion.Transforms;
import org.diorama.runtime.terrain.Region;

/**
 * The plants that grow in one layer, cell by cell. It lasts from one compilation to the next, and grows again only the
 * cells that an edit reaches. It is for one thread at a time.
 */
public final class Grove {
    /** The most places that one layer may decide. */
    private static final long MOST_PLACES = 40_000_000;

    /** About what a plant takes in memory on its way to the screen. */
    private static final int BYTES_PER_PLANT = 200;

    /** The plants of one cell. It equals only itself. */
    private static final class Cell {
        final long[][] places;
        final Map<Integer, Stood> stood = new ConcurrentHashMap<>();

        Cell(long[][] places) {
            this.places = places;
        }
    }

    private record Stood(Stance stance, Bounds mesh, Transforms transforms) {}

    private List<Object> inputs = List.of();
    private Map<Sowing.Plot, Cell> cells = Map.of();
    private List<String> species = List.of();

    /** @throws IllegalArgumentException if there would be too many plants, with a clause that says so */
    public void grow(Sowing sowing, Surface.Ground ground) {
        List<Object> wanted = List.of(sowing, ground);
        if (wanted.equals(inputs)) {
            return;
        }
        Map<Sowing.Plot, Cell> before = cells;
        clear();
        List<Sowing.Plot> plots = plots(sowing, ground);
        List<Cell> grown = plots.parallelStream()
                .map(plot -> before.containsKey(plot)
                        ? before.get(plot)
                        : new Cell(plot.sowing().grow(plot.column(), plot.row(), ground)))
                .toList();
        long count = grown.stream()
                .flatMap(cell -> Arrays.stream(cell.places))
                .mapToLong(places -> places.length)
                .sum();
        String size = "would have " + Numbers.count(count) + " plants";
        if (count > Formation.MOST_PLACES) {
            throw new IllegalArgumentException(size + ", and the limit is " + Numbers.count(Formation.MOST_PLACES));
        } else if (!Limits.fitsInMemory(BYTES_PER_PLANT * count)) {
            throw new IllegalArgumentException(size + ", which " + Limits.memoryAdvice(BYTES_PER_PLANT * count));
        }
        Map<Sowing.Plot, Cell> all = new LinkedHashMap<>();
        IntStream.range(0, plots.size()).forEach(i -> all.put(plots.get(i), grown.get(i)));
        cells = all;
        species = sowing.species().stream().map(Sowing.Share::id).toList();
        inputs = wanted;
    }

    public void clear() {
        inputs = List.of();
        cells = Map.of();
    }

    /** Returns the plants of a species, cell by cell. Those of a cell that has not changed keep their identity. */
    public List<Transforms> stand(String speciesId, Stance stance, Surface.Ground ground, Bounds mesh) {
        int index = species.indexOf(speciesId);
        return cells.values().parallelStream()
                .filter(cell -> index >= 0 && cell.places[index].length > 0)
                .map(cell -> cell.stood.compute(
                                index,
                                (same, old) -> old != null && old.stance.equals(stance) && old.mesh.equals(mesh)
                                        ? old
                                        : new Stood(
                                                stance,
                                                mesh,
                                                stance.stand(cell.places[index], cell.places[index], ground, mesh)))
                        .transforms)
                .toList();
    }

    /** Returns the cells in which anything can grow: all of them, or else those that are painted. */
    private static List<Sowing.Plot> plots(Sowing sowing, Surface.Ground ground) {
        Lattice lattice = sowing.lattice();
        Region all = lattice.cellsUnder(ground.heights().bounds());
        Stream<Region> regions = sowing.growth().density() > 0
                ? Stream.of(all)
                : sowing.strokes().stream()
                        .filter(stroke -> stroke.effect() == StrokeEffect.PLANT)
                        .flatMap(Dabs::boxes)
                        .map(box -> lattice.cellsUnder(box).intersection(all))
                        .distinct();
        SortedMap<Integer, SortedSet<Integer>> columnsByRow = new TreeMap<>();
        long count = 0;
        for (Region region : regions.toList()) {
            for (int row = region.y0(); row < region.y1(); row++) {
                for (int column = region.x0(); column < region.x1(); column++) {
                    count += columnsByRow
                                    .computeIfAbsent(row, absent -> new TreeSet<>())
                                    .add(column)
                            ? Lattice.placesInCell()
                            : 0;
                    if (count > MOST_PLACES) {
                        throw new IllegalArgumentException("has over " + Numbers.count(MOST_PLACES)
                                + " places for plants. Give it a larger spacing, or let it grow only near the camera");
                    }
                }
            }
        }
        return List.copyOf(columnsByRow.entrySet()).parallelStream()
                .flatMap(row -> {
                    Sowing inRow = sowing.over(lattice.run(row.getKey(), all.x0(), all.x1()));
                    return row.getValue().stream().map(column -> inRow.plot(column, row.getKey(), ground));
                })
                .toList();
    }
}
