package org.diorama.scene.ui.compare;

import org.eclipse.compare.CompareConfiguration;
import org.eclipse.compare.IViewerCreator;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.Viewer;
import org.eclipse.swt.widgets.Composite;

/** Gives Compare its viewer for scenes and terrains. */
public final class VersionsViewerCreator implements IViewerCreator {
    @Override
    @NonNullByDefault({})
    public Viewer createViewer(Composite parent, CompareConfiguration configuration) {
        return new VersionsViewer(parent, configuration);
    }
}
