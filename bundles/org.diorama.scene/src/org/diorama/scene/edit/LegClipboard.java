package org.diorama.scene.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.LegKind;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Copied legs. They lead to the same formations as their originals, so they can be pasted where those are. */
public final class LegClipboard {
    /** @param ids of the nodes that the leg refers to */
    private record Copied(Leg settings, String animatorId, Map<EReference, String> ids) {}

    private final List<Copied> legs = new ArrayList<>();

    public LegClipboard(List<Leg> originals) {
        for (Leg leg : originals) {
            Leg settings = EcoreUtil.copy(leg);
            Map<EReference, String> ids = new HashMap<>();
            for (EReference use : leg.eClass().getEAllReferences()) {
                if (leg.eGet(use) instanceof Node used) {
                    ids.put(use, used.getId());
                    settings.eUnset(use);
                }
            }
            if (leg.eContainer() instanceof Animator animator) {
                legs.add(new Copied(settings, animator.getId(), ids));
            }
        }
    }

    public boolean isEmpty() {
        return legs.isEmpty();
    }

    /**
     * Adds copies after the selected leg, or else at the end of the selected animator, or else at the end of their own.
     * Returns them.
     */
    public List<Leg> paste(Scene scene, List<? extends EObject> selection) {
        EObject chosen = selection.isEmpty() ? null : selection.get(selection.size() - 1);
        List<Leg> pasted = new ArrayList<>();
        for (Copied leg : legs) {
            EObject holder = SceneEdits.animatorOf(chosen).isPresent()
                    ? chosen
                    : Scenes.find(scene, leg.animatorId()).orElse(null);
            Animator animator = SceneEdits.animatorOf(holder).orElse(null);
            Leg copy = EcoreUtil.copy(leg.settings());
            leg.ids()
                    .forEach((use, id) -> Scenes.find(scene, id)
                            .filter(use.getEType()::isInstance)
                            .ifPresent(used -> copy.eSet(use, used)));
            if (animator != null && (copy.getKind() != LegKind.MOVE || copy.getTarget() != null)) {
                List<Leg> all = animator.getLegs();
                all.add(chosen instanceof Leg ? all.indexOf(chosen) + 1 + pasted.size() : all.size(), copy);
                pasted.add(copy);
            }
        }
        return pasted;
    }
}
