package org.diorama.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.diorama.base.Numbers;
import org.diorama.base.WorkFile;

/**
 * How the cost of one feature grows: its work on ten times the usual number of things, beside the same on the usual
 * number. Both are in processor time of the whole process, after a warm-up.
 */
enum GrowthRow implements Row {
    LAYERS(30, GrowthWork::layers),
    ROADS(10, GrowthWork::roads),
    ROAD_POINTS(150, GrowthWork::roadPoints),
    PLANTS(100_000, GrowthWork::plants),
    PLANT_STROKES(200, GrowthWork::plantStrokes),
    PREFABS(1000, GrowthWork::prefabs),
    ENTITIES(2000, GrowthWork::entities),
    KEYS(2000, GrowthWork::keys),
    TRACKS(300, GrowthWork::tracks),
    EFFECTORS(5, GrowthWork::effectors),
    FALLS(5, GrowthWork::falls),
    COLLIDERS(200, GrowthWork::colliders),
    NAVIGATION(25, GrowthWork::navigation);

    /** Writes its files into a folder, and then does its steps through the meter. */
    interface Work {
        void run(int count, Path folder, Meter meter) throws Exception;
    }

    /** Notes what each step costs, and keeps its result in memory. */
    static final class Meter {
        private final Map<String, Double> seconds = new LinkedHashMap<>();
        private final List<Object> kept = new ArrayList<>();

        <T> T step(String name, Callable<T> work) throws Exception {
            double before = processorSeconds();
            T result = work.call();
            seconds.merge(name, processorSeconds() - before, Double::sum);
            kept.add(result);
            return result;
        }

        private double total() {
            return seconds.values().stream().mapToDouble(Double::doubleValue).sum();
        }

        private static double processorSeconds() {
            return ProcessHandle.current()
                            .info()
                            .totalCpuDuration()
                            .orElseThrow()
                            .toNanos()
                    / 1e9;
        }
    }

    private final int usual;
    private final Work work;

    GrowthRow(int usual, Work work) {
        this.usual = usual;
        this.work = work;
    }

    @Override
    public Result run(Path checkout) throws Exception {
        measure(usual);
        long empty = Memory.used();
        Meter small = measure(usual);
        long smallBytes = Memory.used() - empty;
        small.kept.clear();
        Meter large = measure(10 * usual);
        long largeBytes = Memory.used() - empty;
        String steps = large.seconds.keySet().stream()
                .map(name -> String.format(
                        Locale.ROOT, "%s %.2f to %.2f s", name, small.seconds.get(name), large.seconds.get(name)))
                .collect(Collectors.joining(", "));
        String note = String.format(
                Locale.ROOT, "%s; the results hold %.0f to %.0f MB", steps, smallBytes / 1e6, largeBytes / 1e6);
        return new Result("s", large.total(), small.total(), Numbers.count(usual) + ", a tenth as many", note);
    }

    private Meter measure(int count) throws Exception {
        try (WorkFile folder = WorkFile.scratchFolder()) {
            Meter meter = new Meter();
            work.run(count, folder.path(), meter);
            return meter;
        }
    }
}
