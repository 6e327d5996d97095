package org.diorama.bench;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** {@code ./diorama bench [NAME...] [--json]}. The property diorama.root names the checkout. */
public final class Bench {
    private Bench() {}

    private static Map<String, Row> rows() {
        Map<String, Row> rows = new LinkedHashMap<>();
        putCpuRows(rows, "", 1);
        putCpuRows(rows, "-x10", 10);
        rows.put("brush-2049-layers", new LayeredBrushRow(2049, 128));
        rows.put("road-drag", new RoadDragRow(4097));
        rows.put("road-drag-8193", new RoadDragRow(8193));
        rows.put("save-8193", new SaveRow(8193));
        for (NavigationRow row : NavigationRow.values()) {
            rows.put("navigation-" + row.name().toLowerCase(Locale.ROOT), row);
        }
        for (GrowthRow row : GrowthRow.values()) {
            rows.put("growth-" + row.name().toLowerCase(Locale.ROOT).replace('_', '-'), row);
        }
        rows.put("rays-island", new CollisionRow(false));
        rows.put("walk-island", new CollisionRow(true));
        rows.put("ui-latency", new UiLatencyRow());
        rows.put("edit-nodes", new EditNodesRow(20_000));
        rows.put("edit-nodes-x10", new EditNodesRow(200_000));
        rows.put("edit-prefabs", new PrefabsRow(1000));
        rows.put("paint-frame", new PaintFrameRow(2800, 1600));
        rows.put("paint-frame-x10", new PaintFrameRow(8854, 5060));
        rows.put("start", new StartRow(10));
        rows.put("start-x10", new StartRow(100));
        rows.put("frame-1m", new FrameCubes(1_000_000));
        rows.put("frame-1m-x10", new FrameCubes(10_000_000));
        rows.put("frame-forest", new FrameForest(100_000));
        rows.put("frame-forest-x10", new FrameForest(1_000_000));
        rows.put("forest-software", new SoftwareForest(100_000));
        rows.put("forest-software-x10", new SoftwareForest(1_000_000));
        rows.put("game-frame", new GameFrameRow(Row.WIDTH, Row.HEIGHT, 4, 15));
        rows.put("game-frame-software", new GameFrameRow(640, 360, 0, 2));
        rows.put("frame-nodes", new FrameNodes(20_000));
        rows.put("frame-nodes-x10", new FrameNodes(200_000));
        rows.put("frame-terrain", new FrameTerrain(8193));
        rows.put("frame-house", new FrameHouse("house.diorama"));
        rows.put("frame-house-night", new FrameHouse("house-night.diorama"));
        rows.put("shadows-gpu", new GpuShadowsRow(Landform.MOUNTAINS, 4097));
        for (Landform ground : Landform.values()) {
            String name = ground.name().toLowerCase(Locale.ROOT);
            rows.put("shadows-" + name, ShadowsRow.of(ground, 1025));
            rows.put("shadows-gpu-" + name, new GpuShadowsRow(ground, 1025));
        }
        return rows;
    }

    private static void putCpuRows(Map<String, Row> rows, String suffix, int times) {
        int count = 100_000 * times;
        rows.put("pose-100k" + suffix, new AnimatorRow(count, false));
        rows.put("pose-100k-spins" + suffix, new AnimatorRow(count, true));
        rows.put("simulate-2k" + suffix, new BoxesRow(2000 * times, false));
        rows.put("seek-2k" + suffix, new BoxesRow(2000 * times, true));
        rows.put("effectors-100k" + suffix, new EffectorsRow(count));
        int side = (int) Math.round(2049 * Math.sqrt(times));
        rows.put("brush-2049" + suffix, new BrushRow(side, (int) Math.round(128 * Math.sqrt(times)), times == 1));
        rows.put("open-2049" + suffix, new OpenRow(side, times == 1));
        rows.put("shadows-258" + suffix, ShadowsRow.ofPublic("omegaengine/Mountains.FrameOfReferenceMap", times));
        rows.put("shadows-1201" + suffix, ShadowsRow.ofPublic("heights/N44W072.hgt", times));
    }

    public static void main(String[] args) {
        Map<String, Row> rows = rows();
        List<String> names = new ArrayList<>(List.of(args));
        boolean json = names.removeIf("--json"::equals);
        if (!rows.keySet().containsAll(names)) {
            System.err.println("Usage: diorama bench [NAME...] [--json]\nNames: " + String.join(" ", rows.keySet()));
            System.exit(2);
        }
        ArrayNode list = JsonNodeFactory.instance.arrayNode();
        boolean failed = false;
        for (String name : names.isEmpty() ? rows.keySet() : names) {
            System.err.println("Measuring " + name);
            try {
                Row.Result result = rows.get(name).run(Path.of(System.getProperty("diorama.root")));
                addJson(name, result, list);
                (json ? System.err : System.out).println(asText(name, result));
            } catch (Row.NoHardware e) {
                System.err.println("diorama: " + name + " is left out: " + e.getMessage());
                failed |= !names.isEmpty();
            } catch (Exception e) {
                System.err.println("diorama: " + name + " failed: " + e.getMessage());
                failed = true;
            }
        }
        if (json) {
            System.out.println(list);
        }
        System.exit(failed ? 1 : 0);
    }

    private static void addJson(String name, Row.Result result, ArrayNode list) {
        MathContext digits = new MathContext(5);
        list.addObject()
                .put("name", name)
                .put("unit", result.unit())
                .put("ours", new BigDecimal(result.ours(), digits))
                .put("peer", result.peer() == null ? null : new BigDecimal(result.peer(), digits))
                .put("peerName", result.peerName());
    }

    private static String asText(String name, Row.Result result) {
        String peer = result.peer() == null
                ? ""
                : String.format(Locale.ROOT, ", against %.2f for %s", result.peer(), result.peerName());
        return String.format(
                Locale.ROOT, "%s: %.2f %s%s (%s)", name, result.ours(), result.unit(), peer, result.note());
    }
}
