package org.diorama.scene.ui.rows;

import java.util.List;
import org.diorama.base.parameter.Parameter;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Setting;
import org.diorama.scene.edit.UserProperties;

/** Adds a node's user properties to Properties. They mean something only to the user's game. */
public final class UserPropertyRows {
    private static final Parameter<String> NAME = Parameter.text("name", "Property name", "");
    private static final Parameter<String> VALUE = Parameter.text("value", "Property value", "")
            .describedAs("Text, a number, true or false. Exports keep it.");

    private UserPropertyRows() {}

    public static void add(FormRows rows, Node node) {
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
                                    (renamed, name) -> UserProperties.rename(node, renamed, name)),
                            rows.field(VALUE, one, Setting::getValue, Setting::setValue),
                            () -> rows.document()
                                    .edit(
                                            "Remove Property",
                                            () -> node.getUserProperties().remove(property))));
        }
        rows.addButton("add", "Add property", "Add Property", () -> UserProperties.add(node));
    }
}
