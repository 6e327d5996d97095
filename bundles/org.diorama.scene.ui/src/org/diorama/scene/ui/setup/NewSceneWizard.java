package org.diorama.scene.ui.setup;

import org.diorama.model.SceneFile;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.ui.editor.SceneEditor;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Creates a scene with a sun in it, and opens it. */
@NonNullByDefault({})
public final class NewSceneWizard extends NewFileWizard {
    public NewSceneWizard() {
        super("Scene", "Create an empty 3D scene.", SceneFile.EXTENSION, SceneEditor.ID);
    }

    @Override
    byte[] content() {
        return SceneFile.toBytes(SceneParts.newScene());
    }

    /**
     * Returns a file name that is not taken, because the page gives no reason when it refuses the name that it opens
     * with.
     */
    @Override
    String firstName() {
        IResource selected = Adapters.adapt(getSelection().getFirstElement(), IResource.class);
        IResource folder = selected instanceof IFile ? selected.getParent() : selected;
        String name = "scene." + SceneFile.EXTENSION;
        for (int number = 2; folder instanceof IContainer parent && parent.findMember(name) != null; number++) {
            name = "scene-" + number + "." + SceneFile.EXTENSION;
        }
        return name;
    }
}
