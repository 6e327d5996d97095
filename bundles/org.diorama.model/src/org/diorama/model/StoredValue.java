package org.diorama.model;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.diorama.base.parameter.Parameter;
import org.diorama.model.entity.EntityField;
import org.diorama.model.entity.FieldType;
import org.diorama.model.scene.FieldValue;
import org.diorama.model.scene.Link;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;

/** The value of an entity's field or of an override, copied from the model. */
public record StoredValue(Form form, String text) {
    public enum Form {
        TEXT,
        /** A path from the scene's folder, which follows its file when either is moved. */
        FILE,
        /** A path id, as {@link Links} has it. */
        LINK
    }

    public static final StoredValue EMPTY = text("");

    public static StoredValue text(String text) {
        return new StoredValue(Form.TEXT, text);
    }

    public static StoredValue of(FieldValue field) {
        return of(field.getValue(), field.getFile(), field.getLink());
    }

    static StoredValue of(String value, String file, @Nullable Link link) {
        if (link != null) {
            return new StoredValue(Form.LINK, Links.pathOf(link));
        }
        return file.isEmpty() ? text(value) : new StoredValue(Form.FILE, file);
    }

    static Form formOf(EntityField field) {
        return field.type().isLink() ? Form.LINK : field.type() == FieldType.FILE ? Form.FILE : Form.TEXT;
    }

    /** Returns the nearest value that a field can have. The default stands in for one that it cannot read. */
    public Object as(EntityField field) {
        Parameter<Object> parameter = field.parameter();
        try {
            return form == formOf(field) && !isUnset(field)
                    ? parameter.type().constrain(parameter.type().parse(text))
                    : parameter.defaultValue();
        } catch (IllegalArgumentException unreadable) {
            return parameter.defaultValue();
        }
    }

    /** Says what keeps it from being a value of a field, as a clause that follows the field's name. */
    public Optional<String> faultAs(EntityField field) {
        if (isUnset(field)) {
            return Optional.empty();
        } else if (form != formOf(field)) {
            String held = form == Form.TEXT ? "'" + text + "'" : form == Form.FILE ? "the file " + text : "a reference";
            return Optional.of("is " + held + ", and must be " + field.expected());
        } else if (form == Form.LINK && text.equals(Links.DANGLING)) {
            return Optional.of("refers to a node that is not in the scene");
        }
        return field.faultOf(text);
    }

    private boolean isUnset(EntityField field) {
        return equals(EMPTY) && field.type() != FieldType.TEXT;
    }

    /** Returns the value with another text if it has this form, and otherwise itself. */
    public StoredValue map(Form changing, UnaryOperator<String> change) {
        return form == changing ? new StoredValue(form, change.apply(text)) : this;
    }

    /** Makes it the value of a node's field. */
    public void storeIn(Node node, String key) {
        FieldValue field = Scenes.lastOf(node.getFields(), key).orElseGet(SceneFactory.eINSTANCE::createFieldValue);
        if (field.eContainer() == null || !equals(of(field))) {
            field.setKey(key);
            field.setValue(textIf(Form.TEXT));
            field.setFile(textIf(Form.FILE));
            field.setLink(linkFrom(node));
            node.getFields().add(field);
        }
    }

    String textIf(Form wanted) {
        return form == wanted ? text : "";
    }

    @Nullable
    Link linkFrom(Node node) {
        return form == Form.LINK ? Links.to(text, (Scene) EcoreUtil.getRootContainer(node)) : null;
    }
}
