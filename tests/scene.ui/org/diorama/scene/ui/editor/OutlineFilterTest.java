package org.diorama.scene.ui.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.model.Scenes;
import org.diorama.model.entity.EntityKinds;
import org.diorama.model.scene.Lamp;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.eclipse.emf.ecore.EObject;
import org.junit.jupiter.api.Test;

class OutlineFilterTest {
    private final Scene scene = Scenes.empty();

    @Test
    void whatIsLeftIsEveryMatchAndAllAboveIt() {
        Random random = new Random(4);
        List<Node> all = new ArrayList<>();
        for (int i = 0; i < 10_000; i++) {
            Node node = random.nextInt(9) == 0
                    ? SceneFactory.eINSTANCE.createLamp()
                    : SceneFactory.eINSTANCE.createMeshNode();
            node.setEntityKind(i % 50 == 0 ? "Spawn point" : "");
            (i < 20 ? scene.getNodes() : all.get(random.nextInt(i)).getChildren())
                    .add(Scenes.named(node, (random.nextBoolean() ? "Wall " : "Door ") + i));
            all.add(node);
        }
        Map<String, Predicate<Node>> meanings = Map.of(
                " 12  wALL", node -> node.getName().matches("Wall .*12.*"),
                "t:Light door", node -> node instanceof Lamp && node.getName().startsWith("Door"),
                "t:spawnp", node -> !node.getEntityKind().isEmpty(),
                "light", node -> false);
        meanings.forEach((text, meant) -> {
            OutlineFilter filter = new OutlineFilter(
                    text,
                    EntityKinds.NONE,
                    List.of(scene),
                    owner -> owner instanceof Node node ? node.getChildren() : scene.getNodes());
            assertEquals(Scenes.all(scene, Node.class).stream().filter(meant).toList(), filter.matches());
            Set<EObject> wanted = new HashSet<>();
            all.stream()
                    .filter(meant)
                    .forEach(match -> Stream.<EObject>iterate(match, each -> each != scene, EObject::eContainer)
                            .forEach(wanted::add));
            assertEquals(wanted, rows(filter, scene).collect(Collectors.toSet()));
        });
    }

    private static Stream<EObject> rows(OutlineFilter filter, Object owner) {
        return filter.listOf(owner).stream().flatMap(row -> Stream.concat(Stream.of(row), rows(filter, row)));
    }
}
