package org.diorama.cli;

import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** The command line as the Eclipse application {@code org.diorama.cli.main}. */
public final class Application implements IApplication {
    @Override
    @NonNullByDefault({})
    public Object start(IApplicationContext context) {
        if (System.getProperty("eclipse.launcher") != null) {
            // The native launcher would follow any exit code but 0 with a report of its own.
            System.setProperty(IApplicationContext.EXIT_DATA_PROPERTY, "");
        }
        return Main.run((String[]) context.getArguments().get(IApplicationContext.APPLICATION_ARGS));
    }

    @Override
    public void stop() {
        // A command runs to its end; its files are written whole or not at all.
    }
}
