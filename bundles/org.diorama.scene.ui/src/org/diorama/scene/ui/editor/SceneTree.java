package org.diorama.scene.ui.editor;

import java.util.ArrayList;
import java.util.List;
import org.diorama.base.Numbers;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.SceneMaterial;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.scene.ui.kind.ElementIcons;
import org.diorama.scene.ui.kind.NodeUis;
import org.diorama.ui.Icons;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.DelegatingStyledCellLabelProvider.IStyledLabelProvider;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.swt.graphics.Image;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.PlatformUI;

/** The Outline's rows: the nodes, each animator's legs, and folders of the shared meshes and materials. */
@NonNullByDefault({})
final class SceneTree extends LabelProvider implements ITreeContentProvider, IStyledLabelProvider {
    private static final String MESHES = "Meshes";
    private static final String MATERIALS = "Materials";

    /** Everything that one row shows, so that two snapshots can be compared. */
    record Row(Object object, int depth, String text, Image icon, List<Boolean> switches) {}

    private final SceneDocument document;

    SceneTree(SceneDocument document) {
        this.document = document;
    }

    /** Returns every row, as if the whole tree were expanded. */
    List<Row> snapshot() {
        List<Row> rows = new ArrayList<>();
        addRows(getElements(document), 0, rows);
        return rows;
    }

    boolean isHidden(Node node) {
        return document.aids().hidden().contains(node.getId());
    }

    private void addRows(Object[] objects, int depth, List<Row> rows) {
        for (Object row : objects) {
            List<Boolean> switches = row instanceof Node node
                    ? List.of(
                            node.isLocked(),
                            node.isVisible(),
                            isHidden(node),
                            document.aids().shows(node))
                    : List.of();
            rows.add(new Row(row, depth, getStyledText(row).getString(), getImage(row), switches));
            addRows(getChildren(row), depth + 1, rows);
        }
    }

    @Override
    public Object[] getElements(Object input) {
        List<Object> rows = new ArrayList<>(document.scene().getNodes());
        List.of(MESHES, MATERIALS).stream().filter(this::hasChildren).forEach(rows::add);
        return rows.toArray();
    }

    @Override
    public Object[] getChildren(Object row) {
        if (row instanceof Node node) {
            List<Object> rows = new ArrayList<>(node.getChildren());
            rows.addAll(NodeUis.of(node).outlineParts());
            return rows.toArray();
        } else if (row == MESHES) {
            return document.scene().getMeshes().toArray();
        }
        return row == MATERIALS ? document.scene().getMaterials().toArray() : new Object[0];
    }

    @Override
    public Object getParent(Object row) {
        if (row instanceof MeshSource || row instanceof SceneMaterial) {
            return row instanceof MeshSource ? MESHES : MATERIALS;
        }
        return row instanceof EObject object && object.eContainer() instanceof Node parent ? parent : null;
    }

    @Override
    public boolean hasChildren(Object row) {
        return getChildren(row).length > 0;
    }

    @Override
    public StyledString getStyledText(Object row) {
        if (row instanceof Leg leg) {
            return new StyledString("To "
                            + (leg.getTarget() == null
                                    ? "nowhere"
                                    : leg.getTarget().getName()))
                    .append("  " + Numbers.rounded(leg.getDuration(), 2) + " s", StyledString.QUALIFIER_STYLER);
        } else if (row instanceof Node node && !document.aids().shows(node)) {
            return new StyledString(node.getName(), StyledString.QUALIFIER_STYLER);
        } else if (row instanceof Node node) {
            StyledString text = new StyledString(node.getName());
            NodeUis.of(node)
                    .instanceCount(document.compiled())
                    .ifPresent(count -> text.append("  " + brief(count), StyledString.QUALIFIER_STYLER));
            return text;
        }
        return new StyledString(row instanceof Element element ? element.getName() : row.toString());
    }

    @Override
    public Image getImage(Object row) {
        if (hasProblem(row)
                || row instanceof Node node
                        && NodeUis.of(node).usedObjects(document.scene()).values().stream()
                                .anyMatch(this::hasProblem)) {
            return PlatformUI.getWorkbench().getSharedImages().getImage(ISharedImages.IMG_OBJS_WARN_TSK);
        }
        return row instanceof EObject object ? ElementIcons.image(object) : Icons.image(SceneTree.class, "folder");
    }

    /** Abbreviates a large count, since the column is narrow. */
    private static String brief(long count) {
        return count < 10_000
                ? Numbers.count(count)
                : count < 999_500 ? Numbers.rounded(count / 1e3, 0) + "k" : Numbers.rounded(count / 1e6, 1) + "M";
    }

    private boolean hasProblem(Object row) {
        return row instanceof Element element
                && document.compiled().problems().stream()
                        .anyMatch(problem -> problem.elementId().equals(element.getId()));
    }
}
