package org.diorama.scene.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.diorama.animation.Angles;
import org.diorama.base.InputException;
import org.diorama.graph.export.ExportNode;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.CutOut;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.Empty;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Group;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.SceneInputs;

/**
 * All that an export needs of a scene model, copied into plain records.
 *
 * @param hierarchy the nodes that are shown
 * @param excluded the names of the topmost excluded nodes
 * @param markers the shape of each empty node, by its id
 * @param files the scene's own, and those that it names
 */
public record ExportSource(
        SceneDescription description,
        List<ExportNode> hierarchy,
        List<String> excluded,
        Map<String, String> markers,
        List<Path> files,
        Inventory inventory) {
    /** Reads the model, so it belongs to the model's thread. */
    public static ExportSource of(Scene scene, Path file) {
        List<String> excluded = new ArrayList<>();
        Map<String, String> markers = new HashMap<>();
        Scenes.all(scene, Empty.class)
                .forEach(empty -> markers.put(empty.getId(), empty.getShape().getLiteral()));
        return new ExportSource(
                SceneDescription.of(scene, file),
                copy(scene.getNodes(), excluded),
                excluded,
                markers,
                SceneInputs.namedIn(scene, file),
                Inventory.of(scene));
    }

    public static ExportSource read(Path file) throws InputException {
        return of(SceneFile.read(file), file);
    }

    private static List<ExportNode> copy(List<Node> nodes, List<String> excluded) {
        List<ExportNode> copies = new ArrayList<>();
        for (Node node : nodes) {
            Map<String, String> properties = new LinkedHashMap<>();
            node.getUserProperties().forEach(setting -> properties.put(setting.getKey(), setting.getValue()));
            if (!node.isVisible()) {
                if (!onlyShapesFormations(node)) {
                    excluded.add(node.getName());
                }
            } else if (!onlyShapesFormations(node)) {
                copies.add(new ExportNode(
                        node.getId(),
                        node.getName(),
                        node instanceof Drawn drawn && drawn.getMesh() != null
                                ? drawn.getMesh().getName()
                                : node.getName(),
                        node.getPosition(),
                        Angles.toQuaternion(node.getRotation()),
                        node.getScale(),
                        properties,
                        copy(node.getChildren(), excluded)));
            }
        }
        return copies;
    }

    /** Generators, cut-outs and groups of them mean nothing to other programs, unless the user has marked them. */
    private static boolean onlyShapesFormations(Node node) {
        boolean shapes = node instanceof Generator
                || node instanceof CutOut
                || node instanceof Group && !node.getChildren().isEmpty()
                || node instanceof Empty && node.eContainer() instanceof Generator;
        return shapes
                && node.getUserProperties().isEmpty()
                && node.getChildren().stream().allMatch(ExportSource::onlyShapesFormations);
    }
}
