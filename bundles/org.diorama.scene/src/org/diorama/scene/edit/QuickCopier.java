package org.diorama.scene.edit;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Copies as EMF's own copier does, in less than half the time, since a scene has no proxies and no opposites. */
@NonNullByDefault({})
final class QuickCopier extends EcoreUtil.Copier {
    private static final long serialVersionUID = 1;

    /** The references of the copies, which point where those of the originals do until {@link #copyReferences}. */
    private final transient List<Changes.Slot> references = new ArrayList<>();

    @Override
    public EObject copy(EObject original) {
        EClass type = original.eClass();
        EObject copy = EcoreUtil.create(type);
        put(original, copy);
        for (int i = 0; i < type.getFeatureCount(); i++) {
            EStructuralFeature feature = type.getEStructuralFeature(i);
            if (original.eIsSet(feature)) {
                Object value = original.eGet(feature);
                if (feature instanceof EReference part && part.isContainment()) {
                    value = value instanceof List<?> many ? copyAll(many) : copy((EObject) value);
                } else if (feature instanceof EReference) {
                    references.add(new Changes.Slot(copy, feature));
                }
                copy.eSet(feature, value);
            }
        }
        return copy;
    }

    @Override
    public void copyReferences() {
        for (Changes.Slot slot : references) {
            if (slot.feature().isMany()) {
                slot.list().replaceAll(target -> getOrDefault(target, (EObject) target));
            } else if (containsKey(slot.get())) {
                slot.owner().eSet(slot.feature(), get(slot.get()));
            }
        }
    }
}
