package org.diorama.physics;

import com.jme3.bullet.objects.PhysicsBody;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.bullet.util.NativeLibrary;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.logging.Level;
import org.diorama.animation.fall.Physics;
import org.eclipse.core.runtime.FileLocator;

/** The engine. Its native library is loaded when the first world is opened. */
public final class Bullet implements Physics {
    private static boolean isLoaded;

    @Override
    public World open(Laws laws) throws IOException {
        load();
        return new BulletWorld(laws);
    }

    /** Loads the native library, unless that is done. */
    public static synchronized void load() throws IOException {
        if (isLoaded) {
            return;
        }
        String system = System.getProperty("os.name", "");
        String processor = System.getProperty("os.arch", "");
        String name = System.mapLibraryName("bulletjme");
        URL library = Bullet.class.getResource("/native/"
                + (system.startsWith("Mac") ? "osx" : system.split(" ")[0].toLowerCase(Locale.ROOT))
                + "/" + processor.replace("amd64", "x86_64").replace("aarch64", "arm64") + "/" + name);
        if (library == null) {
            throw new IOException("Diorama Physics is not made for " + system + " on " + processor);
        }
        try {
            load(FileLocator.toFileURL(library), name);
        } catch (UnsatisfiedLinkError e) {
            throw new IOException("Bullet's library cannot be loaded: " + e.getMessage(), e);
        }
        NativeLibrary.setStartupMessageEnabled(false);
        PhysicsRigidBody.logger2.setLevel(Level.WARNING);
        PhysicsBody.setDeactivationDeadline((float) SECONDS_TO_SLEEP);
        isLoaded = true;
    }

    /** Eclipse unpacks the library into its own cache. Without Eclipse it is still in its jar. */
    private static void load(URL library, String name) throws IOException {
        if (library.getProtocol().equals("file")) {
            System.load(new File(library.getPath()).getAbsolutePath());
            return;
        }
        Path folder = Files.createTempDirectory("diorama");
        folder.toFile().deleteOnExit();
        folder.resolve(name).toFile().deleteOnExit();
        try (InputStream in = library.openStream()) {
            Files.copy(in, folder.resolve(name));
        }
        System.load(folder.resolve(name).toAbsolutePath().toString());
    }
}
