package org.diorama.ui;

import java.nio.file.Path;
import org.eclipse.core.runtime.Platform;
import org.osgi.framework.FrameworkUtil;

/** Locates Diorama's own files in the workspace's metadata. All of its bundles share one folder there. */
public final class StateFolder {
    private StateFolder() {}

    public static Path resolve(String name) {
        return Platform.getStateLocation(FrameworkUtil.getBundle(StateFolder.class))
                .toPath()
                .resolve(name);
    }
}
