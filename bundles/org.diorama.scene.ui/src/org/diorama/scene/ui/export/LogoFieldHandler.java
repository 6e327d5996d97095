package org.diorama.scene.ui.export;

import java.nio.file.Files;
import org.diorama.assets.actor.LogoField;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;

/** Writes the distance field of the selected image beside it, under a name that is not taken. */
@NonNullByDefault({})
public final class LogoFieldHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) {
        IFile image =
                Adapters.adapt(HandlerUtil.getCurrentStructuredSelection(event).getFirstElement(), IFile.class);
        if (image == null || image.getLocation() == null) {
            return null;
        }
        IWorkbenchWindow window = HandlerUtil.getActiveWorkbenchWindow(event);
        Jobs.run("Making a logo field of " + image.getName(), progress -> {
                    IFile field = freeNameBeside(image);
                    LogoField.write(
                            image.getLocation().toPath(),
                            field.getLocation().toPath(),
                            LogoField.DEFAULT_SIZE,
                            progress);
                    field.refreshLocal(IResource.DEPTH_ZERO, null);
                    return field;
                })
                .whenComplete((field, failure) -> {
                    if (failure == null) {
                        BasicNewResourceWizard.selectAndReveal(field, window);
                    } else {
                        Errors.show("Cannot make a logo field", failure);
                    }
                });
        return null;
    }

    private static IFile freeNameBeside(IFile image) {
        String stem = image.getFullPath().removeFileExtension().lastSegment() + "-field";
        IFile field = image.getParent().getFile(IPath.fromPortableString(stem + ".png"));
        for (int number = 2; Files.exists(field.getLocation().toPath()); number++) {
            field = image.getParent().getFile(IPath.fromPortableString(stem + "-" + number + ".png"));
        }
        return field;
    }
}
