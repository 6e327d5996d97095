package org.diorama.scene.ui.entity;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.diorama.model.entity.EntityField;
import org.diorama.model.entity.EntityKind;
import org.diorama.model.entity.EntityKinds;
import org.diorama.model.entity.FieldType;
import org.diorama.model.entity.KindEdits;
import org.diorama.model.entity.KindsFile;
import org.diorama.scene.ui.Menus;
import org.diorama.ui.Actions;
import org.diorama.ui.Deferred;
import org.diorama.ui.Icons;
import org.diorama.ui.form.ParameterForm;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.DelegatingStyledCellLabelProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/** The controls of the kinds' editor: a tool bar, the kinds with their fields, and a form for the selected one. */
final class KindsPane {
    private final OpenKinds file;
    private final Questions questions;
    private final TreeViewer tree;
    private final ScrolledComposite scroller;
    private final ParameterForm form;
    private final List<ToolItem> needingRow = new ArrayList<>();
    private final Deferred updating;
    private List<Object> shownShape = List.of();
    private KindsTree.Row chosen = new KindsTree.Row("", "");

    KindsPane(Composite parent, OpenKinds file) {
        this.file = file;
        questions = new Questions(parent.getShell());
        Composite pane = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(pane);
        ToolBar bar = new ToolBar(pane, SWT.FLAT | SWT.RIGHT);
        SashForm sides = new SashForm(pane, SWT.HORIZONTAL);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(sides);
        tree = new TreeViewer(sides, SWT.SINGLE | SWT.V_SCROLL);
        KindsTree rows = new KindsTree(file);
        tree.setContentProvider(rows);
        tree.setLabelProvider(new DelegatingStyledCellLabelProvider(rows));
        tree.setInput(file);
        scroller = new ScrolledComposite(sides, SWT.V_SCROLL);
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
        form = new ParameterForm(scroller);
        form.setFolder(() -> file.path().getParent());
        scroller.setContent(form.getControl());
        scroller.addListener(SWT.Resize, event -> fit());
        sides.setWeights(2, 3);

        item(bar, SWT.PUSH, "Add Kind", "entities").addListener(SWT.Selection, event -> addKind());
        ToolItem addField = item(bar, SWT.DROP_DOWN, "Add Field", "add");
        Actions.attachDropDown(addField, this::fillTypes);
        needingRow.add(addField);
        new ToolItem(bar, SWT.SEPARATOR);
        addRowItem(bar, "Up", () -> move(-1));
        addRowItem(bar, "Down", () -> move(1));
        addRowItem(bar, "Remove", this::remove);
        tree.getTree().setMenu(Menus.create(tree.getTree(), this::fillContextMenu));
        tree.getTree().addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.DEL) {
                remove();
            }
        });

        // The form is made anew later, because the edit may come from a control that this disposes.
        updating = new Deferred(pane, this::updateForm);
        tree.addSelectionChangedListener(event -> {
            if (tree.getStructuredSelection().getFirstElement() instanceof KindsTree.Row row) {
                chosen = row;
                updating.request();
            }
        });
        file.changed().add(pane, this::updateTree);
    }

    /** Shows the content as it was read. */
    void show() {
        updateTree();
        tree.expandAll();
    }

    void setFocus() {
        tree.getTree().setFocus();
    }

    private void updateTree() {
        KindsTree.Row before = chosen;
        tree.refresh();
        if (!before.isIn(file.kinds())) {
            before.kind(file.kinds())
                    .or(() -> file.kinds().all().stream().findFirst())
                    .ifPresent(kind -> select(kind.id(), ""));
        }
        updating.request();
    }

    private void updateForm() {
        Optional<KindRows> rows = selected().map(row -> new KindRows(file, row, file.kinds(), questions));
        needingRow.forEach(item -> item.setEnabled(rows.isPresent()));
        List<Object> shape = List.of(file.name(), rows.map(KindRows::shape).orElse(List.of()));
        if (shape.equals(shownShape)) {
            form.refresh();
            return;
        }
        shownShape = shape;
        if (form.hasFocus()) {
            scroller.forceFocus();
        }
        form.clear();
        if (!file.name().equals(KindsFile.NAME)) {
            form.addNote("Scenes find their kinds only in a file that is called " + KindsFile.NAME + ".");
        }
        rows.ifPresentOrElse(
                known -> known.addTo(form),
                () -> form.addNote("A kind says what a node is to your game, such as a spawn point or a door. Add one"
                        + " here, and place it in a scene with Add > Entity."));
        fit();
    }

    private void fit() {
        scroller.setMinHeight(form.fitTo(scroller.getClientArea().width));
    }

    private Optional<KindsTree.Row> selected() {
        return Optional.of(chosen).filter(row -> row.isIn(file.kinds()));
    }

    private Optional<EntityKind> selectedKind() {
        return selected().flatMap(row -> row.kind(file.kinds()));
    }

    private void select(String kindId, String fieldId) {
        tree.setSelection(new StructuredSelection(new KindsTree.Row(kindId, fieldId)), true);
    }

    private void fillContextMenu(IMenuManager menu) {
        menu.add(Menus.action("Add &Kind…", "entities", this::addKind));
        selectedKind().ifPresent(kind -> {
            fillTypes(Menus.submenu(menu, "Add &Field", "add"));
            menu.add(Menus.action(
                    "&Duplicate " + Menus.plain(kind.name()) + "…",
                    "",
                    () -> questions
                            .ask(
                                    "Duplicate Kind",
                                    "Name:",
                                    name -> KindEdits.copyOf(
                                            kind, name, file.kinds().all()))
                            .ifPresent(this::add)));
            menu.add(Menus.action("&Remove", "", this::remove));
        });
    }

    private void fillTypes(IMenuManager menu) {
        for (FieldType type : FieldType.values()) {
            menu.add(Menus.action(
                    withMnemonic(type) + "…", "", () -> selectedKind().ifPresent(kind -> addField(kind, type))));
        }
    }

    private static String withMnemonic(FieldType type) {
        return switch (type) {
            case COLOUR -> "C&olour";
            case SPLINE -> "S&pline";
            case NODE -> "No&de";
            case NUMBER, WHOLE, SWITCH, TEXT, CHOICE, FILE -> "&" + type;
        };
    }

    private void addKind() {
        questions
                .ask(
                        "Add Kind",
                        "Name, such as Spawn or Door:",
                        name -> KindEdits.newKind(name, file.kinds().all()))
                .ifPresent(this::add);
    }

    private void add(EntityKind kind) {
        file.edit("Add Kind", false, KindEdits.add(file.kinds(), kind));
        select(kind.id(), "");
    }

    private void addField(EntityKind kind, FieldType type) {
        questions
                .ask("Add Field to " + kind.name(), "Name:", name -> KindEdits.newField(name, type, kind.fields()))
                .flatMap(questions::complete)
                .ifPresent(field -> {
                    putFields("Add Field", kind, KindEdits.put(kind.fields(), field));
                    select(kind.id(), field.id());
                });
    }

    private void move(int places) {
        selected().ifPresent(row -> {
            EntityKinds kinds = file.kinds();
            EntityKind kind = row.kind(kinds).orElseThrow();
            if (row.isKind()) {
                file.edit("Move Kind", false, kinds.with(KindEdits.moved(kinds.all(), kind.id(), places)));
            } else {
                putFields("Move Field", kind, KindEdits.moved(kind.fields(), row.fieldId(), places));
            }
        });
    }

    private void remove() {
        ParameterForm.commitTyping(scroller.getDisplay());
        selected().ifPresent(row -> {
            EntityKind kind = row.kind(file.kinds()).orElseThrow();
            if (row.isKind()) {
                file.edit("Remove Kind", false, KindEdits.remove(file.kinds(), kind.id()));
            } else {
                putFields("Remove Field", kind, KindEdits.without(kind.fields(), row.fieldId()));
            }
        });
    }

    private void putFields(String label, EntityKind kind, List<EntityField> fields) {
        file.edit(label, false, file.kinds().with(KindEdits.put(file.kinds().all(), kind.withFields(fields))));
    }

    private void addRowItem(ToolBar bar, String text, Runnable work) {
        ToolItem item = new ToolItem(bar, SWT.PUSH);
        item.setText(text);
        item.addListener(SWT.Selection, event -> work.run());
        needingRow.add(item);
    }

    private static ToolItem item(ToolBar bar, int style, String text, String icon) {
        ToolItem item = new ToolItem(bar, style);
        item.setText(text);
        item.setImage(Icons.image(KindsPane.class, icon));
        return item;
    }
}
