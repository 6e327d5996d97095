package org.diorama.cli;

import java.util.Objects;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;
import picocli.CommandLine.IVersionProvider;

/** Provides what {@code --version} prints: the version of the installed bundle, or of the plain jar. */
final class Version implements IVersionProvider {
    @Override
    @NonNullByDefault({})
    public String[] getVersion() {
        return new String[] {"Diorama " + number()};
    }

    /** It ends in the time of the build. */
    static String number() {
        Bundle bundle = FrameworkUtil.getBundle(Version.class);
        return bundle == null
                ? Objects.toString(Version.class.getPackage().getImplementationVersion(), "(not installed)")
                : bundle.getVersion().toString();
    }
}
