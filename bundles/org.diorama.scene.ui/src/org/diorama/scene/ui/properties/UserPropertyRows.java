package org.diorama.scene.ui.properties;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.diorama.base.parameter.Parameter;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.Setting;
import org.diorama.scene.edit.SceneHistory;

/** A node's named values, which mean something only to the user's game. */
final class UserPropertyRows {
    private static final Parameter<String> NAME = Parameter.text("name", "Property name", "");
    private static final Parameter<String> VALUE = Parameter.text("value", "Property value", "")
            .describedAs("Text, a number, true or false. Exports keep it.");

    private UserPropertyRows() {}

    static void add(Rows rows, Node node) {
        SceneHistory history = rows.document().history();
        rows.startSection("User properties");
        for (Setting property : node.getUserProperties()) {
            List<Setting> one = List.of(property);
            rows.add(
                    property,
                    form -> form.addEntry(
                            rows.field(
                                    NAME,
                                    one,
                                    Setting::getKey,
                                    (renamed, name) -> renamed.setKey(unique(node, name.strip(), renamed))),
                            rows.field(VALUE, one, Setting::getValue, Setting::setValue),
                            () -> history.edit(
                                    "Remove Property",
                                    () -> node.getUserProperties().remove(property))));
        }
        rows.add(
                "add",
                form -> form.addButton(
                        "Add property",
                        () -> history.edit("Add Property", () -> {
                            Setting property = SceneFactory.eINSTANCE.createSetting();
                            property.setKey(unique(node, "", property));
                            node.getUserProperties().add(property);
                        })));
    }

    private static String unique(Node node, String wanted, Setting property) {
        Set<String> taken = node.getUserProperties().stream()
                .filter(other -> other != property)
                .map(Setting::getKey)
                .collect(Collectors.toSet());
        String stem = wanted.isEmpty() ? "property" : wanted;
        String name = stem;
        for (int number = 2; taken.contains(name); number++) {
            name = stem + number;
        }
        return name;
    }
}
