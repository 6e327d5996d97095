package org.diorama.level;

import java.util.ArrayList;
import java.util.List;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.runtime.collision.BoxTree;
import org.diorama.runtime.collision.ColliderFile;
import org.diorama.runtime.collision.PlacedShape;
import org.diorama.runtime.level.Json;

/**
 * All that can be collided with in a level.
 *
 * @param tree over the still nodes
 */
record LevelSolids(List<SolidGround> grounds, List<SolidNode> still, BoxTree tree, List<SolidNode> moving) {
    private static final long MOST_SHAPES = 20_000_000;

    static final LevelSolids NONE = of(List.of(), List.of());

    /** @param nodes those that were read from the level's JSON */
    static LevelSolids read(Json level, List<LevelNode> nodes) throws InputException {
        List<List<PlacedShape>> compounds =
                level.has("colliders") ? ColliderFile.read(level.path("colliders")) : List.of();
        List<Json> described = level.objects("nodes", "node");
        List<SolidGround> grounds = new ArrayList<>();
        List<SolidNode> solids = new ArrayList<>();
        long total = 0;
        for (int i = 0; i < nodes.size(); i++) {
            LevelNode node = nodes.get(i);
            Json json = described.get(i);
            node.ground().ifPresent(ground -> grounds.add(new SolidGround(node, ((PlacedGround) ground).terrain())));
            if (json.has("colliders")) {
                List<List<PlacedShape>> shapes = new ArrayList<>();
                for (double index :
                        json.numbers("colliders", Math.max(1, node.meshes().size()))) {
                    json.require(index >= 0 && index < compounds.size(), "'colliders' names one that is not there");
                    shapes.add(compounds.get((int) index));
                }
                total += shapes.stream().mapToLong(List::size).max().orElse(0)
                        * node.instances().map(Instances::count).orElse(1);
                solids.add(new SolidNode(node, shapes));
            }
        }
        Limits.requireAtMost(level.file(), total, MOST_SHAPES, "colliders");
        Limits.requireMemory(level.file(), 128 * total);
        return of(grounds, solids);
    }

    private static LevelSolids of(List<SolidGround> grounds, List<SolidNode> solids) {
        List<SolidNode> still = solids.stream().filter(each -> !each.moves).toList();
        return new LevelSolids(
                grounds,
                still,
                new BoxTree(still.size(), index -> still.get(index).at(0).tree().bounds()),
                solids.stream().filter(each -> each.moves).toList());
    }
}
