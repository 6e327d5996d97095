package org.diorama.scene.ui.export;

import org.diorama.ui.UiThread;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.BaseLabelProvider;
import org.eclipse.jface.viewers.IDecoration;
import org.eclipse.jface.viewers.ILightweightLabelDecorator;

/**
 * Starts {@link ExportsOnSave} after a restart, and decorates nothing. The workbench loads a decorator only once it
 * shows something that it is enabled for, here a project that has exported on save. A start-up extension would load
 * this plug-in in every workspace, and a builder would change the user's project file.
 */
@NonNullByDefault({})
public final class ExportDecorator extends BaseLabelProvider implements ILightweightLabelDecorator {
    @Override
    public void decorate(Object element, IDecoration decoration) {
        UiThread.EXECUTOR.execute(ExportsOnSave::watch);
    }
}
