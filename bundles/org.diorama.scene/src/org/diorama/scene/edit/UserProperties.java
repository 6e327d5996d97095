package org.diorama.scene.edit;

import java.util.Set;
import java.util.stream.Collectors;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.Setting;

/** Adds and renames a node's user properties, and keeps their names distinct. */
public final class UserProperties {
    private UserProperties() {}

    public static void add(Node node) {
        add(node, "", "");
    }

    static void add(Node node, String name, String value) {
        Setting property = SceneFactory.eINSTANCE.createSetting();
        rename(node, property, name);
        property.setValue(value);
        node.getUserProperties().add(property);
    }

    /** Gives the property the wanted name, followed by a number if another of the node's properties has it. */
    public static void rename(Node node, Setting property, String wanted) {
        Set<String> taken = node.getUserProperties().stream()
                .filter(other -> other != property)
                .map(Setting::getKey)
                .collect(Collectors.toSet());
        String stem = wanted.isBlank() ? "property" : wanted.strip();
        property.setKey(SceneEdits.freeName(taken, stem, stem));
    }
}
