package org.diorama.scene.ui.document;

import org.diorama.ui.SelectionPublisher;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.widgets.Widget;

/** Publishes a scene's selection to the workbench, for one editor or page. */
@NonNullByDefault({})
public final class SceneSelectionProvider extends SelectionPublisher {
    private final SceneDocument document;

    /** @param owner the part's control; the provider follows the document until that is disposed */
    public SceneSelectionProvider(SceneDocument document, Widget owner) {
        this.document = document;
        document.selectionChanged().add(owner, this::fireSelectionChanged);
    }

    @Override
    public ISelection getSelection() {
        return new StructuredSelection(document.selection());
    }

    /** Selects those of the objects that are parts of this scene. */
    @Override
    public void setSelection(ISelection selection) {
        if (selection instanceof IStructuredSelection objects) {
            document.select(objects.stream()
                    .filter(EObject.class::isInstance)
                    .map(EObject.class::cast)
                    .filter(object -> EcoreUtil.isAncestor(document.scene(), object.eContainer()))
                    .toList());
        }
    }
}
