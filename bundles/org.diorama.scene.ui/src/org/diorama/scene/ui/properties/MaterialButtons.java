package org.diorama.scene.ui.properties;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.SceneMaterial;
import org.diorama.scene.ui.document.SceneDocument;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Gives the selected nodes a new material, or a copy of theirs that no other node shares. */
final class MaterialButtons {
    private MaterialButtons() {}

    static void add(Rows rows, List<Drawn> nodes) {
        SceneDocument document = rows.document();
        SceneMaterial current = nodes.get(0).getMaterial();
        List<Map.Entry<String, Runnable>> buttons = new ArrayList<>();
        buttons.add(Map.entry(
                "New",
                () -> give(
                        document, nodes, "New Material", SceneFactory.eINSTANCE.createStandardMaterial(), "Material")));
        if (current != null) {
            buttons.add(Map.entry(
                    "Copy", () -> give(document, nodes, "Copy Material", EcoreUtil.copy(current), current.getName())));
        }
        rows.add(Arrays.asList("material buttons", current), form -> form.addButtons(buttons));
    }

    private static void give(
            SceneDocument document, List<Drawn> nodes, String label, SceneMaterial material, String stem) {
        Set<String> taken = document.scene().getMaterials().stream()
                .map(SceneMaterial::getName)
                .collect(Collectors.toSet());
        String name = Stream.iterate(1, number -> number + 1)
                .map(number -> number == 1 ? stem : stem + " " + number)
                .filter(free -> !taken.contains(free))
                .findFirst()
                .orElseThrow();
        document.history().edit(label, () -> {
            document.scene().getMaterials().add(Scenes.named(material, name));
            nodes.forEach(node -> node.setMaterial(material));
        });
    }
}
