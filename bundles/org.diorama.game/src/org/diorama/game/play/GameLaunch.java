package org.diorama.game.play;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationType;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.core.Launch;

/**
 * Starts a built game with the options in its file. Where JDT is installed that is by a launch configuration, which
 * users can then change and debug. JDT is known here only by its ids, so nothing of it has to be there.
 */
final class GameLaunch {
    private static final String JDT = "org.eclipse.jdt.launching.";
    private static final String OPTIONS = "@" + GameProject.OPTIONS;

    private GameLaunch() {}

    /** @param javaProject gives the class path, unless the options do */
    static ILaunch start(GameProject game, String mainClass, Optional<IProject> javaProject)
            throws IOException, CoreException {
        ILaunchConfigurationType type = manager().getLaunchConfigurationType(JDT + "localJavaApplication");
        if (type != null) {
            return configuration(type, game, mainClass, javaProject).launch(ILaunchManager.RUN_MODE, null);
        }
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(java, OPTIONS, mainClass)
                .directory(game.folder().toFile())
                .start();
        ILaunch launch = new Launch(null, ILaunchManager.RUN_MODE, null);
        launch.setAttribute(
                DebugPlugin.ATTR_CONSOLE_ENCODING, GameProject.systemCharset().name());
        DebugPlugin.newProcess(launch, process, game.name());
        // The manager ends its launches when the IDE closes.
        manager().addLaunch(launch);
        return launch;
    }

    /** Keeps whatever else the user has set in the game's configuration. */
    private static ILaunchConfiguration configuration(
            ILaunchConfigurationType type, GameProject game, String mainClass, Optional<IProject> javaProject)
            throws CoreException {
        ILaunchConfigurationWorkingCopy copy =
                type.newInstance(null, manager().generateLaunchConfigurationName("Play " + game.name()));
        for (ILaunchConfiguration known : manager().getLaunchConfigurations(type)) {
            if (known.getAttribute(JDT + "VM_ARGUMENTS", "").contains(OPTIONS)
                    && known.getAttribute(JDT + "WORKING_DIRECTORY", "")
                            .equals(game.folder().toString())) {
                copy = known.getWorkingCopy();
            }
        }
        copy.setAttribute(JDT + "VM_ARGUMENTS", copy.getAttribute(JDT + "VM_ARGUMENTS", OPTIONS));
        copy.setAttribute(JDT + "WORKING_DIRECTORY", game.folder().toString());
        copy.setAttribute(JDT + "MAIN_TYPE", mainClass);
        copy.setAttribute(
                JDT + "PROJECT_ATTR", javaProject.map(IProject::getName).orElse(""));
        if (javaProject.isEmpty()) {
            copy.setAttribute(JDT + "DEFAULT_CLASSPATH", false);
            copy.setAttribute(JDT + "CLASSPATH", List.<String>of());
        } else if (copy.getAttribute(JDT + "CLASSPATH", List.<String>of()).isEmpty()) {
            copy.setAttribute(JDT + "DEFAULT_CLASSPATH", true);
        }
        return copy.doSave();
    }

    private static ILaunchManager manager() {
        return DebugPlugin.getDefault().getLaunchManager();
    }
}
