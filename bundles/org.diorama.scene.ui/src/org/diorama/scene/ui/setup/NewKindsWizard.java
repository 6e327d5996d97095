package org.diorama.scene.ui.setup;

import org.diorama.model.entity.EntityKinds;
import org.diorama.model.entity.KindsFile;
import org.diorama.scene.ui.entity.KindsEditor;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Creates the file in which a project declares its kinds of entity, and opens it. */
@NonNullByDefault({})
public final class NewKindsWizard extends NewFileWizard {
    public NewKindsWizard() {
        super(
                "Kinds of Entity",
                "Declare what nodes can be to your game. The scenes in and under the file's folder use it.",
                KindsFile.EXTENSION,
                KindsEditor.ID);
    }

    @Override
    byte[] content() {
        return KindsFile.toBytes(EntityKinds.NONE);
    }

    @Override
    String firstName() {
        return KindsFile.NAME;
    }
}
