package org.diorama.scene.ui.editor;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.diorama.model.Links;
import org.diorama.model.Overrides;
import org.diorama.model.SceneIndex;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.model.scene.ScenePackage;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.prefab.Prefab;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.scene.ui.overlay.NodeIcons;
import org.diorama.ui.Deferred;
import org.diorama.viewport.Viewport;
import org.diorama.viewport.input.BoxEvent;
import org.diorama.viewport.input.PickEvent;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.SWT;

/** Turns clicks and boxes in the viewport into the selection. */
final class ViewportSelection {
    private static final SceneIndex.Question<Set<String>> LOCKED_IDS = new SceneIndex.Question<>(
            scene -> Scenes.all(scene, Node.class).stream()
                    .filter(SceneEdits::isLocked)
                    .map(Node::getId)
                    .collect(Collectors.toUnmodifiableSet()),
            Set.of(ScenePackage.Literals.NODE__LOCKED, ScenePackage.Literals.ELEMENT__ID));

    private final SceneDocument document;
    private final NodeIcons icons;

    /** What the kept ids were worked out from. */
    private List<Object> idsInputs = List.of();

    private Set<String> selectedIds = Set.of();
    /**
     * Whether something else has changed the selection since the last click, whose pick then comes too late to count.
     */
    private boolean isSuperseded;

    /** @param isSelecting whether clicks are for selecting, and not for a tool that takes them all */
    ViewportSelection(SceneDocument document, Viewport viewer, BooleanSupplier isSelecting) {
        this.document = document;
        icons = new NodeIcons(document, viewer);
        viewer.addPickListener(event -> unlessSuperseded(() -> clicked(event)));
        viewer.setBoxListener(event -> unlessSuperseded(() -> boxed(event)));
        viewer.getControl().addListener(SWT.MouseDoubleClick, event -> {
            if (event.button == 1
                    && isSelecting.getAsBoolean()
                    && document.entered().parts().isEmpty()) {
                // Answers come in order, so by this one the first click has selected.
                viewer.pick(event.x, event.y, hit -> enter(viewer, event.x, event.y));
            }
        });
        viewer.getControl().addListener(SWT.MouseUp, event -> isSuperseded = false);
        document.selectionChanged().add(viewer.getControl(), () -> isSuperseded = true);
        Deferred locking = new Deferred(
                viewer.getControl(),
                () -> viewer.setUnpickable(SceneIndex.of(document.scene()).answer(LOCKED_IDS)));
        document.modelChanged().add(viewer.getControl(), locking::request);
    }

    /**
     * Returns the ids of the nodes at and under the selection. A leg or a formation stands for the animator that holds
     * it, and a mesh or material for the nodes that use it.
     */
    Set<String> objectIds() {
        List<EObject> selection = document.selection();
        // Only a mesh or material can come to stand for other nodes while the structure stays.
        List<Object> inputs = List.of(
                selection,
                SceneIndex.of(document.scene()).structure(),
                document.compiled().prefabs(),
                document.aids().entered(),
                selection.stream().anyMatch(Overrides::isShared)
                        ? document.history().state()
                        : 0);
        if (!inputs.equals(idsInputs)) {
            idsInputs = inputs;
            selectedIds = Set.copyOf(findIds());
        }
        return selectedIds;
    }

    private Set<String> findIds() {
        List<EObject> selection = new ArrayList<>(document.selection());
        Set<EObject> shared = selection.stream().filter(Overrides::isShared).collect(Collectors.toSet());
        if (!shared.isEmpty()) {
            Scenes.all(document.scene(), Drawn.class).stream()
                    .filter(node -> shared.contains(node.getMesh()) || shared.contains(node.getMaterial()))
                    .forEach(selection::add);
        }
        Set<String> ids = new HashSet<>();
        for (EObject object : selection) {
            Optional<Animator> animator = SceneEdits.animatorOfPart(object);
            if ((animator.isPresent() ? animator.get() : object) instanceof Node node) {
                addIds(node, ids);
            }
        }
        return ids;
    }

    private void addIds(Node node, Set<String> ids) {
        if (ids.add(node.getId())) {
            Prefab prefab = document.compiled().prefabs().get(node.getId());
            if (prefab != null
                    && (prefab.size() > 0 || !document.aids().entered().isEmpty())) {
                addIds(node.getId(), prefab, ids);
                prefab.nested().forEach((id, nested) -> addIds(node.getId() + Overrides.SEPARATOR + id, nested, ids));
            }
            node.getChildren().forEach(child -> addIds(child, ids));
        }
    }

    private static void addIds(String instanceId, Prefab prefab, Set<String> ids) {
        prefab.graph().nodes().forEach(part -> ids.add(instanceId + Overrides.SEPARATOR + part.id()));
    }

    /** Enters the instance that the first click has selected, and picks again once its parts are there. */
    private void enter(Viewport viewer, int x, int y) {
        if (document.selection().size() == 1 && document.selection().get(0) instanceof PrefabInstance instance) {
            document.entered().enter(instance);
            document.compilation()
                    .whenCurrent(() -> viewer.pick(
                            x,
                            y,
                            hit -> hit.flatMap(at -> document.entered().find(at.objectId()))
                                    .filter(document.entered()::holds)
                                    .ifPresent(part -> document.select(List.of(part)))));
        }
    }

    private void unlessSuperseded(Runnable select) {
        if (!isSuperseded) {
            select.run();
            isSuperseded = false;
        }
    }

    private void clicked(PickEvent event) {
        List<EObject> selection = kept(event.modifiers());
        icons.nodeAt(event.ray())
                .map(Element.class::cast)
                .or(() -> event.objectId().flatMap(document.entered()::find))
                .filter(element -> !(element instanceof Node node && SceneEdits.isLocked(node)))
                .filter(element -> !selection.remove(element))
                .ifPresent(selection::add);
        document.select(selection);
    }

    /** Selects the nodes in a box. With Shift they are added to the selection, and with Ctrl taken out of it. */
    private void boxed(BoxEvent event) {
        Set<String> ids = new HashSet<>();
        event.objectIds().forEach(id -> ids.add(Links.rootOf(id)));
        icons.nodesIn(event.box()).forEach(node -> ids.add(node.getId()));
        List<Node> inside = Scenes.all(document.scene(), Node.class).stream()
                .filter(node -> ids.contains(node.getId()))
                .toList();
        Set<EObject> selection = new LinkedHashSet<>(kept(event.modifiers()));
        inside.forEach((event.modifiers() & SWT.MOD1) != 0 ? selection::remove : selection::add);
        document.select(List.copyOf(selection));
    }

    private List<EObject> kept(int modifiers) {
        return new ArrayList<>((modifiers & (SWT.MOD1 | SWT.SHIFT)) != 0 ? document.selection() : List.of());
    }
}
