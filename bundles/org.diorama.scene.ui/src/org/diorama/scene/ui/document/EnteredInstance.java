package org.diorama.scene.ui.document;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.model.Links;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.model.scene.Scene;
import org.diorama.scene.edit.EditRefused;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.prefab.InstanceParts;
import org.diorama.scene.prefab.Prefab;
import org.diorama.scene.query.NodeSpace;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;

/** The one instance of a scene whose parts can be selected and edited, for as long as the selection stays within it. */
public final class EnteredInstance {
    private static final String REFUSAL = "Within an instance, parts can be given other values or be excluded."
            + " For anything else, choose Open Prefab, or Unpack the instance.";

    private final SceneDocument document;
    private @Nullable InstanceParts parts;

    /** The compiled prefab that the parts were last made equal to. */
    private @Nullable Prefab shown;

    EnteredInstance(SceneDocument document) {
        this.document = document;
    }

    public Optional<InstanceParts> parts() {
        InstanceParts known = parts;
        return known == null ? Optional.empty() : Optional.of(known);
    }

    public boolean holds(EObject object) {
        return parts().filter(known -> known.holds(object)).isPresent();
    }

    /** Does nothing if the instance's prefab cannot be read. */
    public void enter(PrefabInstance instance) {
        Prefab prefab = document.compiled().prefabs().get(instance.getId());
        if (prefab != null && !holds(instance) && !id().equals(instance.getId())) {
            parts = new InstanceParts(instance, prefab);
            shown = prefab;
            document.select(List.of(instance));
            document.compilation().request();
        }
    }

    /** Finds an element of the scene or a part of this instance. Any other part stands for its instance. */
    public Optional<Element> find(String id) {
        return parts().flatMap(known -> Scenes.find(known.scene(), id))
                .or(() -> Scenes.find(document.scene(), Links.rootOf(id)));
    }

    /** Makes a new top-level node an added child of the instance. It is to be called within an edit. */
    public <T> T adopt(T added) {
        if (added instanceof Node node && node.eContainer() instanceof Scene scene && NodeSpace.hasPlace(node)) {
            parts().ifPresent(known -> SceneEdits.reparent(scene, List.of(node), known.instance()));
        }
        return added;
    }

    /** Returns objects with the instance in place of its parts. */
    public List<EObject> outside(List<EObject> objects) {
        return objects.stream()
                .map(object -> holds(object) ? parts().orElseThrow().instance() : object)
                .distinct()
                .toList();
    }

    String id() {
        return parts().map(known -> known.instance().getId()).orElse("");
    }

    void leaveUnlessWithin(List<? extends EObject> selection) {
        if (parts().filter(known -> selection.stream()
                        .noneMatch(each -> EcoreUtil.isAncestor(known.instance(), each) || holds(each)))
                .isPresent()) {
            parts = null;
            shown = null;
        }
    }

    /** Runs an edit, and turns what it does to the parts into overrides. */
    void edit(Runnable edit) {
        InstanceParts known = parts;
        if (known == null) {
            edit.run();
        } else if (!known.edit(edit)) {
            shown = null;
            document.compilation().request();
            throw new EditRefused(REFUSAL);
        }
    }

    /** Has the parts follow an undo, or an edit of the prefab, once that is compiled. */
    void catchUp() {
        InstanceParts known = parts;
        Prefab prefab = document.compiled().prefabs().get(id());
        if (known == null || prefab == shown || !document.compilation().isCurrent()) {
            return;
        }
        shown = prefab;
        InstanceParts newer = prefab == null ? null : new InstanceParts(known.instance(), prefab);
        if (newer == null || !known.catchUp(newer)) {
            parts = newer;
            List<EObject> selection = document.selection().stream()
                    .flatMap(each -> known.holds(each)
                            ? (each instanceof Element part ? find(part.getId()) : Optional.<Element>empty()).stream()
                            : Stream.of(each))
                    .distinct()
                    .map(EObject.class::cast)
                    .toList();
            document.select(selection);
        }
    }
}
