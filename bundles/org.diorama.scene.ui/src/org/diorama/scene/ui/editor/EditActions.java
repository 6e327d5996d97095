package org.diorama.scene.ui.editor;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Node;
import org.diorama.scene.edit.Duplicates;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.edit.SceneExcerpt;
import org.diorama.scene.ui.document.SceneDocument;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.actions.ActionFactory;

/** The actions on the selection that the viewport and the Outline share. */
final class EditActions {
    /** The clipboard, which all scenes share. It outlasts the editor that filled it. */
    private static @Nullable SceneExcerpt clipboard;

    private final SceneDocument document;
    private final List<IAction> onClipboard;
    private final List<IAction> onAny;
    private final List<IAction> onNodes;
    private final IAction paste;
    private final IAction repeat;
    private final Duplicates duplicates = new Duplicates();
    private final IAction rename;
    private final IAction showAll;
    private Predicate<Element> inPlaceRenamer = element -> false;

    EditActions(Widget owner, SceneDocument document, ActionSet actions) {
        this.document = document;
        onClipboard = List.of(
                actions.add(ActionFactory.CUT, "Cu&t", this::cut, Text::cut),
                actions.add(ActionFactory.COPY, "&Copy", this::copy, Text::copy));
        paste = actions.add(ActionFactory.PASTE, "&Paste", this::paste, Text::paste);
        onAny = List.of(
                actions.add("duplicate", "D&uplicate", "", this::duplicate),
                actions.add(ActionFactory.DELETE, "&Delete", () -> delete("Delete", document.selection()), text -> {}));
        repeat = actions.add(
                "repeat",
                "Repeat Duplicate",
                "",
                () -> document.create("Repeat Duplicate", () -> duplicates.repeat(document.scene())));
        rename = actions.add(ActionFactory.RENAME, "Re&name", this::rename, Text::selectAll);
        onNodes = List.of(
                actions.add("group", "&Group", "group", this::group),
                actions.add("hide", "&Hide or Show", "visible", () -> toggleHidden(document.selected(Node.class))),
                actions.add(
                        "exclude",
                        "&Exclude or Include",
                        "excluded",
                        () -> toggleIncluded(document.selected(Node.class))),
                actions.add("lock", "&Lock or Unlock", "locked", () -> toggleLocked(document.selected(Node.class))));
        showAll = actions.add(
                "showAll",
                "Sho&w All Hidden",
                "",
                () -> document.setHidden(Scenes.all(document.scene(), Node.class), false));
        actions.add(ActionFactory.SELECT_ALL, "Select &All", this::selectAll, Text::selectAll);
        document.selectionChanged().add(owner, this::updateEnablement);
        updateEnablement();
    }

    /** @param renamer starts renaming the element and returns true, or returns false to leave it to a dialog */
    void setInPlaceRenamer(Predicate<Element> renamer) {
        inPlaceRenamer = renamer;
    }

    void fill(IMenuManager menu) {
        onClipboard.forEach(menu::add);
        menu.add(paste);
        menu.add(onAny.get(0));
        if (duplicates.canRepeat(document.scene())) {
            menu.add(repeat);
        }
        menu.add(onAny.get(1));
        menu.add(new Separator());
        menu.add(rename);
        onNodes.forEach(menu::add);
        if (!document.aids().hidden().isEmpty()) {
            menu.add(showAll);
        }
    }

    void toggleHidden(List<Node> nodes) {
        document.setHidden(
                nodes.stream().filter(node -> !document.entered().holds(node)).toList(),
                !nodes.stream().map(Node::getId).allMatch(document.aids().hidden()::contains));
    }

    void toggleIncluded(List<Node> nodes) {
        boolean include = nodes.stream().noneMatch(Node::isVisible);
        document.edit(include ? "Include" : "Exclude", () -> nodes.forEach(node -> node.setVisible(include)));
    }

    void toggleLocked(List<Node> nodes) {
        boolean lock = !nodes.stream().allMatch(Node::isLocked);
        document.edit(lock ? "Lock" : "Unlock", () -> nodes.forEach(node -> node.setLocked(lock)));
    }

    void rename(Element element, String name) {
        if (!name.isBlank()) {
            document.edit("Rename", () -> element.setName(name.strip()));
        }
    }

    private void rename() {
        Element element = document.selected(Element.class).get(0);
        if (!inPlaceRenamer.test(element)) {
            Shell shell = Display.getCurrent().getActiveShell();
            InputDialog dialog =
                    new InputDialog(shell, "Rename", "&Name:", element.getName(), name -> name.isBlank() ? "" : null);
            if (dialog.open() == Window.OK) {
                rename(element, dialog.getValue());
            }
        }
    }

    private void copy() {
        clipboard = new SceneExcerpt(
                document.scene(),
                document.file(),
                document.selected(Element.class).stream()
                        .filter(each -> !document.entered().holds(each))
                        .toList());
    }

    private void cut() {
        copy();
        delete("Cut", document.selected(Element.class));
    }

    private void paste() {
        SceneExcerpt excerpt = clipboard;
        EObject selected = document.selection().stream().findFirst().orElse(null);
        if (excerpt != null) {
            document.create("Paste", () -> excerpt.paste(document.scene(), document.file(), selected));
        }
    }

    private void delete(String label, List<? extends EObject> objects) {
        Map<Boolean, List<EObject>> byPart = objects.stream()
                .collect(Collectors.partitioningBy(document.entered()::holds, Collectors.<EObject>toList()));
        document.edit(label, () -> {
            // An instance cannot lose a part of its prefab, but it can exclude it.
            byPart.get(true).stream().filter(Node.class::isInstance).forEach(part -> ((Node) part).setVisible(false));
            SceneEdits.delete(document.scene(), byPart.get(false));
        });
    }

    private void duplicate() {
        document.create("Duplicate", () -> duplicates.duplicate(document.scene(), document.selection()));
    }

    private void group() {
        document.create("Group", () -> List.of(SceneEdits.group(document.scene(), document.selected(Node.class))));
    }

    private void selectAll() {
        document.select(document.scene().getNodes().stream()
                .filter(node -> !node.isLocked())
                .toList());
    }

    private void updateEnablement() {
        onAny.forEach(action -> action.setEnabled(!document.selection().isEmpty()));
        int elements = document.selected(Element.class).size();
        boolean hasNodes = document.selection().stream().anyMatch(Node.class::isInstance);
        onClipboard.forEach(action -> action.setEnabled(elements > 0));
        onNodes.forEach(action -> action.setEnabled(hasNodes));
        rename.setEnabled(elements == 1);
    }
}
