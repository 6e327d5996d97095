package org.diorama.scene.ui.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.base.Numbers;
import org.diorama.model.entity.EntityKind;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.model.scene.SceneMaterial;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.formation.Legs;
import org.diorama.scene.prefab.Prefab;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.scene.ui.entity.EntityIcons;
import org.diorama.scene.ui.kind.ElementIcons;
import org.diorama.scene.ui.kind.NodeUis;
import org.diorama.scene.ui.rows.OverrideRows;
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

/**
 * The Outline's rows: the nodes, each animator's legs, and folders of the shared meshes and materials. A long list is
 * split into {@link RowRange}s.
 */
@NonNullByDefault({})
final class SceneTree extends LabelProvider implements ITreeContentProvider, IStyledLabelProvider {
    private static final String MESHES = "Meshes";
    private static final String MATERIALS = "Materials";

    /** Everything that one row shows, so that a change can be noticed. */
    record Look(String text, Image icon, boolean hasChildren, List<Boolean> switches) {}

    private final SceneDocument document;
    private List<Problem> problems = List.of();
    private Set<String> faultyIds = Set.of();
    private Optional<OutlineFilter> filter = Optional.empty();

    SceneTree(SceneDocument document) {
        this.document = document;
    }

    /** Narrows the rows to what a text leaves of the scene as it is now. A blank one leaves all. */
    void filter(String text) {
        filter = text.isBlank()
                ? Optional.empty()
                : Optional.of(new OutlineFilter(
                        text,
                        document.compiled().kinds().kinds(),
                        List.of(document, MESHES, MATERIALS),
                        this::wholeListOf));
    }

    /** Returns what matches the filter: the nodes, or failing those the meshes and materials. */
    List<EObject> matches() {
        List<EObject> all = filter.map(OutlineFilter::matches).orElse(List.of());
        List<EObject> nodes = all.stream().filter(Node.class::isInstance).toList();
        return nodes.isEmpty() ? all : nodes;
    }

    boolean isHidden(Node node) {
        return document.aids().hidden().contains(node.getId());
    }

    Look lookOf(Object row) {
        List<Boolean> switches = row instanceof Node node
                ? List.of(node.isLocked(), node.isVisible(), isHidden(node), isDimmed(node))
                : List.of();
        return new Look(getStyledText(row).getString(), getImage(row), hasChildren(row), switches);
    }

    /** Returns the objects that selecting a row selects. */
    List<? extends EObject> objectsOf(Object row) {
        if (row instanceof RowRange range) {
            return range.of(listOf(range.owner()));
        }
        return row instanceof EObject object ? List.of(object) : List.of();
    }

    /** Returns the rows that must be expanded for a row to show, from the outermost in. */
    List<Object> rowsAbove(Object row) {
        Object owner = row instanceof RowRange range ? range.owner() : ownerOf(row);
        List<Object> above = new ArrayList<>();
        if (owner != document) {
            above.addAll(rowsAbove(owner));
            above.add(owner);
        }
        List<? extends EObject> list = listOf(owner);
        if (row instanceof RowRange || list.contains(row)) {
            int index = row instanceof RowRange range ? range.from() : list.indexOf(row);
            RowRange.around(owner, list.size(), index).stream()
                    .takeWhile(range -> !range.equals(row))
                    .forEach(above::add);
        }
        return above;
    }

    private Object ownerOf(Object row) {
        if (row instanceof MeshSource || row instanceof SceneMaterial) {
            return row instanceof MeshSource ? MESHES : MATERIALS;
        }
        if (row instanceof EObject object && object.eContainer() instanceof Node parent) {
            return parent;
        }
        return row instanceof EObject part && document.entered().holds(part)
                ? document.entered().parts().orElseThrow().instance()
                : document;
    }

    private List<? extends EObject> listOf(Object owner) {
        return filter.isPresent() ? filter.get().listOf(owner) : wholeListOf(owner);
    }

    private List<? extends EObject> wholeListOf(Object owner) {
        if (owner instanceof Node node) {
            List<? extends EObject> parts = document.entered()
                    .parts()
                    .filter(entered -> entered.instance() == node)
                    .<List<? extends EObject>>map(entered -> entered.scene().getNodes().stream()
                            .filter(part -> !Prefab.isStaging(part))
                            .toList())
                    .orElseGet(NodeUis.of(node)::outlineParts);
            return parts.isEmpty()
                    ? node.getChildren()
                    : Stream.<EObject>concat(node.getChildren().stream(), parts.stream())
                            .toList();
        } else if (owner == document) {
            return document.scene().getNodes();
        } else if (owner == MESHES) {
            return document.scene().getMeshes();
        }
        return owner == MATERIALS ? document.scene().getMaterials() : List.of();
    }

    @Override
    public Object[] getElements(Object input) {
        return getChildren(document);
    }

    @Override
    public Object[] getChildren(Object row) {
        List<Object> rows =
                row instanceof RowRange range ? range.rows(listOf(range.owner())) : RowRange.rowsOf(row, listOf(row));
        if (row == document) {
            Stream.of(MESHES, MATERIALS).filter(this::hasChildren).forEach(rows::add);
        }
        return rows.toArray();
    }

    @Override
    public Object getParent(Object row) {
        List<Object> above = rowsAbove(row);
        return above.isEmpty() ? null : above.get(above.size() - 1);
    }

    @Override
    public boolean hasChildren(Object row) {
        return row instanceof RowRange || !listOf(row).isEmpty();
    }

    @Override
    public StyledString getStyledText(Object row) {
        if (row instanceof RowRange range) {
            List<? extends EObject> objects = objectsOf(range);
            String first = !objects.isEmpty() && objects.get(0) instanceof Element element ? element.getName() : "";
            return new StyledString(
                            Numbers.count(range.from() + 1) + " to " + Numbers.count(range.from() + objects.size()))
                    .append("  " + first + "…", StyledString.QUALIFIER_STYLER);
        } else if (row instanceof Leg leg) {
            return new StyledString(Legs.label(leg))
                    .append("  " + Numbers.rounded(leg.getDuration(), 2) + " s", StyledString.QUALIFIER_STYLER);
        } else if (row instanceof Node node && isDimmed(node)) {
            return new StyledString(nameOf(node), StyledString.QUALIFIER_STYLER);
        } else if (row instanceof Node node) {
            StyledString text =
                    new StyledString(nameOf(node), document.entered().holds(node) ? StyledString.COUNTER_STYLER : null);
            NodeUis.of(node)
                    .instanceCount(document.compiled())
                    .ifPresent(count -> text.append("  (" + brief(count) + ")", StyledString.QUALIFIER_STYLER));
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
        Optional<EntityKind> kind = row instanceof Node node
                ? document.compiled().kinds().kinds().find(node.getEntityKind())
                : Optional.empty();
        if (kind.isPresent()) {
            return EntityIcons.image(kind.get());
        }
        return row instanceof EObject object ? ElementIcons.image(object) : Icons.image(SceneTree.class, "folder");
    }

    /** Whether a node is not shown, or has a row only for the sake of a match under it. */
    private boolean isDimmed(Node node) {
        return !document.aids().shows(node)
                || filter.filter(narrowing -> !narrowing.isMatch(node)).isPresent();
    }

    private String nameOf(Node node) {
        boolean isOverridden = document.entered().holds(node)
                ? !document.entered().parts().orElseThrow().overridesOf(node).isEmpty()
                : node instanceof PrefabInstance instance
                        && !(instance.getOverrides().isEmpty()
                                && instance.getChildren().isEmpty());
        return node.getName() + (isOverridden ? OverrideRows.MARK : "");
    }

    /** Abbreviates a large count, since the column is narrow. */
    private static String brief(long count) {
        return count < 10_000
                ? Numbers.count(count)
                : count < 999_500 ? Numbers.rounded(count / 1e3, 0) + "k" : Numbers.rounded(count / 1e6, 1) + "M";
    }

    private boolean hasProblem(Object row) {
        if (problems != document.compiled().problems()) {
            problems = document.compiled().problems();
            faultyIds = problems.stream().map(Problem::elementId).collect(Collectors.toSet());
        }
        return row instanceof Element element && faultyIds.contains(element.getId());
    }
}
