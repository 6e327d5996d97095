package org.diorama.scene.ui.kind;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.diorama.model.scene.NodeVisitor;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;

class NodeUisTest {
    /** The compiler sees to it that each kind has a class, but not that the icon which the class names is there. */
    @Test
    void everyKindOfNodeHasItsIcon() {
        List<NodeUi<?>> kinds = NodeUis.oneOfEachKind();
        assertEquals(
                Stream.of(NodeVisitor.class.getMethods())
                        .filter(method -> Modifier.isAbstract(method.getModifiers()))
                        .count(),
                kinds.size());
        for (NodeUi<?> kind : kinds) {
            assertTrue(
                    Stream.of("org.diorama.scene.ui", "org.diorama.ui")
                            .map(bundle -> Path.of("bundles", bundle, "icons", kind.icon() + ".svg"))
                            .map(TestData.checkout()::resolve)
                            .anyMatch(Files::exists),
                    kind.icon());
        }
    }
}
