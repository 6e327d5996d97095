package org.diorama.cli;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;
import picocli.CommandLine.IVersionProvider;

/** Provides what {@code --version} prints: the version of the installed bundle. */
final class Version implements IVersionProvider {
    @Override
    @NonNullByDefault({})
    public String[] getVersion() {
        Bundle bundle = FrameworkUtil.getBundle(Version.class);
        return new String[] {"Diorama " + (bundle == null ? "(not installed)" : bundle.getVersion())};
    }
}
