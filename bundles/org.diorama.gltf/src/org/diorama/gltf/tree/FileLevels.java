package org.diorama.gltf.tree;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.diorama.assets.MeshAsset;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/**
 * The levels of detail that a file brings: by {@code MSFT_lod}, or as nodes that are named Tree_LOD0, Tree_LOD1 and so
 * on.
 */
public final class FileLevels {
    private static final Pattern NAME = Pattern.compile("(?i)(.*)[_ .-]LOD_?(\\d)");

    private FileLevels() {}

    /**
     * Takes the nodes that are named as lower levels out of a tree, and makes them levels of their sibling of level 0.
     */
    public static GltfTree gathered(GltfTree tree) {
        if (tree.hasSkins() || !tree.animations().isEmpty()) {
            return tree;
        }
        List<GltfNode> roots = new ArrayList<>(tree.roots());
        tree.placedNodes().forEach(placed -> gather(placed.node().children));
        gather(roots);
        return new GltfTree(roots, List.of(), tree.credit(), false);
    }

    private static void gather(List<GltfNode> siblings) {
        Map<String, SortedMap<Integer, GltfNode>> families = new HashMap<>();
        for (GltfNode node : siblings) {
            Matcher name = NAME.matcher(node.name);
            if (name.matches()) {
                families.computeIfAbsent(name.group(1), stem -> new TreeMap<>())
                        .putIfAbsent(Integer.valueOf(name.group(2)), node);
            }
        }
        Set<GltfNode> lower = new HashSet<>();
        for (SortedMap<Integer, GltfNode> family : families.values()) {
            if (family.containsKey(0)) {
                family.get(0).levels.addAll(family.tailMap(1).values());
                lower.addAll(family.tailMap(1).values());
            }
        }
        siblings.removeIf(lower::contains);
    }

    /**
     * Returns the levels of a tree's nodes, each joined into one mesh. A file states no errors, so they follow from the
     * triangles.
     */
    static List<MeshAsset.Level> of(List<GltfTree.PlacedNode> nodes, String variant) {
        List<MeshAsset.Level> levels = new ArrayList<>();
        int count = nodes.stream()
                .mapToInt(placed -> placed.node().levels.size())
                .max()
                .orElse(0);
        double error = 0;
        for (int level = 0; level < count; level++) {
            MeshAsset joined = new Flattening(atLevel(nodes, level), variant).withoutLevels();
            error = Math.max(
                    1.5 * error, joined.bounds().size().length() / (6 * Math.sqrt(Math.max(1, joined.triangles()))));
            levels.add(new MeshAsset.Level(joined.parts(), error));
        }
        return levels;
    }

    /** Returns a tree of what each node shows at a level. One that has fewer levels keeps its last. */
    private static GltfTree atLevel(List<GltfTree.PlacedNode> nodes, int level) {
        List<GltfNode> roots = new ArrayList<>();
        BitSet replaced = new BitSet();
        for (int i = 0; i < nodes.size(); i++) {
            GltfTree.PlacedNode placed = nodes.get(i);
            List<GltfNode> levels = placed.node().levels;
            boolean isWithin = placed.parent() >= 0 && replaced.get(placed.parent());
            replaced.set(i, isWithin || !levels.isEmpty());
            if (!isWithin) {
                GltfNode holder = new GltfNode("");
                if (levels.isEmpty()) {
                    holder.matrix = placed.transform();
                    holder.mesh = placed.node().mesh;
                    holder.instances = placed.node().instances;
                } else {
                    // Artists lay levels out side by side, so each takes the place of the first.
                    GltfNode lower = levels.get(Math.min(level, levels.size() - 1));
                    Vector3d shift = placed.node()
                            .transform()
                            .getTranslation(new Vector3d())
                            .sub(lower.transform().getTranslation(new Vector3d()));
                    holder.matrix = (placed.parent() < 0
                                    ? new Matrix4d()
                                    : new Matrix4d(nodes.get(placed.parent()).transform()))
                            .translate(shift);
                    holder.children.add(lower);
                }
                roots.add(holder);
            }
        }
        return new GltfTree(roots, List.of());
    }
}
