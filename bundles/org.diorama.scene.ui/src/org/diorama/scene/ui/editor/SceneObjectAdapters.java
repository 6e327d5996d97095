package org.diorama.scene.ui.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Lane;
import org.diorama.model.scene.Leg;
import org.diorama.scene.ui.kind.ElementIcons;
import org.diorama.ui.Icons;
import org.diorama.ui.file.OpenFile;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IAdapterFactory;
import org.eclipse.core.runtime.Platform;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.model.IWorkbenchAdapter;
import org.eclipse.ui.model.WorkbenchAdapter;

/** Adapts the selected objects of open scenes for plug-ins that do not know the model: to their file and their name. */
@NonNullByDefault({})
final class SceneObjectAdapters implements IAdapterFactory {
    private static final IWorkbenchAdapter LABELS = new WorkbenchAdapter() {
        @Override
        public String getLabel(Object object) {
            return object instanceof Element element
                    ? element.getName()
                    : ((EObject) object).eClass().getName();
        }

        @Override
        public ImageDescriptor getImageDescriptor(Object object) {
            return Icons.descriptor(ElementIcons.class, ElementIcons.name((EObject) object));
        }
    };

    /** A factory that is declared in plugin.xml would not be asked, because this bundle is never activated. */
    static void register() {
        IAdapterFactory factory = new SceneObjectAdapters();
        List.of(Element.class, Leg.class, Lane.class)
                .forEach(type -> Platform.getAdapterManager().registerAdapters(factory, type));
    }

    @Override
    public Class<?>[] getAdapterList() {
        return new Class<?>[] {IFile.class, Path.class, IWorkbenchAdapter.class};
    }

    @Override
    public <T> T getAdapter(Object object, Class<T> type) {
        if (type == IWorkbenchAdapter.class) {
            return type.cast(LABELS);
        }
        EObject scene = EcoreUtil.getRootContainer((EObject) object);
        return OpenFile.all(OpenScene.class).stream()
                .filter(open -> open.document().scene() == scene)
                .findFirst()
                .flatMap(open -> type == IFile.class ? open.workspaceFile() : Optional.of(open.path()))
                .map(type::cast)
                .orElse(null);
    }
}
