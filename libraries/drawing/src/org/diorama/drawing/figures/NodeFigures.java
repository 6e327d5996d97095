package org.diorama.drawing.figures;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.Bounds;
import org.diorama.base.InputException;
import org.diorama.drawing.figures.Wardrobe.Extras;
import org.diorama.drawing.files.Packed;
import org.diorama.drawing.gpu.Texels;
import org.diorama.drawing.gpu.Values;
import org.diorama.level.Instances;
import org.diorama.level.Level;
import org.diorama.level.LevelNode;
import org.diorama.runtime.level.Json;
import org.diorama.runtime.level.OfTerrain;
import org.diorama.runtime.motion.Transforms;
import org.diorama.runtime.terrain.Terrain;

/** Makes the figures of a node from its entry in level.json. */
public final class NodeFigures {
    private static final Extras PLAIN = new Extras(Set.of(), new Values(), false, 0);
    private static final Extras MIRRORED = new Extras(Set.of(), new Values(), true, 0);

    private record Animation(boolean mirrors, Texels texels) {}

    private final LevelNode node;
    private final Json json;
    private final Wardrobe wardrobe;
    private final boolean isMirrored;

    private NodeFigures(LevelNode node, Json json, Wardrobe wardrobe) {
        this.node = node;
        this.json = json;
        this.wardrobe = wardrobe;
        isMirrored = node.transform().determinant3x3() < 0;
    }

    public static List<Figure> of(Level level, LevelNode node, Json json, Wardrobe wardrobe) throws InputException {
        NodeFigures figures = new NodeFigures(node, json, wardrobe);
        Optional<Terrain> terrain = terrainOf(node);
        if (terrain.isPresent()) {
            GroundMaps textures = new GroundMaps(terrain.get(), json, wardrobe.shelf());
            return Stream.concat(
                            Stream.of(new Land(terrain.get(), textures, figures.isMirrored)),
                            Waters.of(terrain.get(), textures.heights()))
                    .toList();
        } else if (json.has("cover")) {
            return List.of(figures.cover(level, json.object("cover")));
        } else if (node.instances().isPresent()) {
            return figures.instances(node.instances().get());
        } else if (node.mesh().isPresent()) {
            Forms forms = figures.forms(0, figures.isMirrored ? MIRRORED : PLAIN);
            return List.of(new Whole(
                    forms, forms.bounds, new float[0], 1, 1, !node.kind().equals("cover")));
        }
        return List.of();
    }

    public static Optional<Terrain> terrainOf(LevelNode node) {
        return node.ground().map(ground -> ((OfTerrain) ground).terrain());
    }

    static Bounds box(Json json, String name) throws InputException {
        double[] box = json.numbers(name, 6);
        return new Bounds(box[0], box[1], box[2], box[3], box[4], box[5]);
    }

    private Forms forms(int mesh, Extras extras) throws InputException {
        return json.has("actor")
                ? wardrobe.actor(json.object("actor"), extras)
                : wardrobe.forms(node.meshes().get(mesh), node.levels(), extras);
    }

    private Figure cover(Level level, Json cover) throws InputException {
        Optional<Terrain> terrain = level.node(cover.text("terrain")).flatMap(NodeFigures::terrainOf);
        cover.require(terrain.isPresent(), "'terrain' must name a terrain");
        return new Cover(
                wardrobe.forms(cover.path("mesh"), List.of(), extras(Set.of("PLACED"), new Values(), false)),
                terrain.get(),
                new CoverMap(cover, wardrobe.shelf(), node.id().hashCode()));
    }

    private List<Figure> instances(Instances instances) throws InputException {
        Map<Integer, List<Integer>> byMesh =
                IntStream.range(0, instances.count()).boxed().collect(Collectors.groupingBy(instances::meshOf));
        json.require(!node.meshes().isEmpty(), "'mesh' is missing");
        Poses poses = new Poses(instances);
        Transforms first = poses.at(0);
        boolean moves = instances.end() > instances.start();
        DoubleSummaryStatistics scales = Arrays.stream(first.planes(), Transforms.SCALE, Transforms.PLANES)
                .flatMapToDouble(plane -> IntStream.range(0, plane.length).mapToDouble(i -> plane[i]))
                .summaryStatistics();
        Optional<Extras> animated = animated(instances);
        Extras extras = animated.orElse(extras(Set.of("PLACED"), new Values(), moves || scales.getMin() < 0));
        List<Figure> figures = new ArrayList<>();
        for (Map.Entry<Integer, List<Integer>> each : byMesh.entrySet()) {
            int[] members = each.getValue().stream().mapToInt(Integer::intValue).toArray();
            Forms forms = forms(each.getKey(), extras);
            if (animated.isPresent()) {
                float[] entries = new float[4 * members.length];
                IntStream.range(0, members.length).forEach(i -> entries[4 * i] = members[i]);
                figures.add(new Whole(
                        forms,
                        box(json.object("texture"), "bounds"),
                        entries,
                        members.length,
                        Math.max(1, scales.getMax()),
                        true));
            } else {
                figures.add(moves ? new Posed(forms, poses, members) : Crowd.of(forms, first.select(members)));
            }
        }
        return figures;
    }

    /** Returns what the instance texture adds, unless there is none or it is empty. */
    private Optional<Extras> animated(Instances instances) throws InputException {
        if (!json.has("texture")) {
            return Optional.empty();
        }
        Path file = json.object("texture").path("file");
        Animation animation = wardrobe.shelf().get(Animation.class, List.of(file), "", () -> {
            ByteBuffer bytes = Packed.read(file);
            return new Animation(bytes.getInt() != 0, Texels.table(bytes.asFloatBuffer()));
        });
        Set<String> defines = instances.isPainted() ? Set.of("ANIMATED", "PAINTED") : Set.of("ANIMATED");
        return animation.texels.width > 1
                ? Optional.of(extras(defines, new Values().set("instanceTexture", animation.texels), animation.mirrors))
                : Optional.empty();
    }

    private Extras extras(Set<String> given, Values values, boolean mirrors) throws InputException {
        Set<String> defines = new HashSet<>(given);
        if (json.has("bend")) {
            defines.add("LIVELY");
            values.set("bend", json.numbers("bend", 2)).set("shadeSpread", json.number("shadeSpread"));
        }
        return new Extras(defines, values, mirrors || isMirrored, given.contains("PLACED") ? Crowd.VECTORS : 1);
    }
}
