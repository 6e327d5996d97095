package org.diorama.scene.ui.entity;

import java.util.Optional;
import org.diorama.model.entity.EntityField;
import org.diorama.model.entity.EntityKind;
import org.diorama.model.entity.EntityKinds;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.DelegatingStyledCellLabelProvider.IStyledLabelProvider;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.swt.graphics.Image;

/** The rows of the kinds' editor: each kind, with its fields under it. */
@NonNullByDefault({})
final class KindsTree extends LabelProvider implements ITreeContentProvider, IStyledLabelProvider {
    /** @param fieldId empty in the row of a kind itself */
    record Row(String kindId, String fieldId) {
        Optional<EntityKind> kind(EntityKinds kinds) {
            return kinds.find(kindId);
        }

        Optional<EntityField> field(EntityKinds kinds) {
            return kind(kinds).flatMap(kind -> kind.field(fieldId));
        }

        boolean isKind() {
            return fieldId.isEmpty();
        }

        boolean isIn(EntityKinds kinds) {
            return (isKind() ? kind(kinds) : field(kinds)).isPresent();
        }
    }

    private final OpenKinds file;

    KindsTree(OpenKinds file) {
        this.file = file;
    }

    @Override
    public Object[] getElements(Object input) {
        return file.kinds().all().stream().map(kind -> new Row(kind.id(), "")).toArray();
    }

    @Override
    public Object[] getChildren(Object element) {
        Row row = (Row) element;
        return row.kind(file.kinds()).filter(kind -> row.isKind()).stream()
                .flatMap(kind -> kind.fields().stream())
                .map(field -> new Row(row.kindId, field.id()))
                .toArray();
    }

    @Override
    public Object getParent(Object element) {
        return element instanceof Row row && !row.isKind() ? new Row(row.kindId, "") : null;
    }

    @Override
    public boolean hasChildren(Object element) {
        return getChildren(element).length > 0;
    }

    @Override
    public StyledString getStyledText(Object element) {
        Row row = (Row) element;
        return row.field(file.kinds())
                .map(field -> new StyledString(field.name()).append("  " + field.type(), StyledString.QUALIFIER_STYLER))
                .orElseGet(() -> new StyledString(
                        row.kind(file.kinds()).map(EntityKind::name).orElse("")));
    }

    @Override
    public Image getImage(Object element) {
        Row row = (Row) element;
        EntityKind kind = row.kind(file.kinds()).orElse(null);
        return kind != null && row.isKind() ? EntityIcons.image(kind) : null;
    }
}
