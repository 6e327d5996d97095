package org.diorama.cli;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Runs a command that only reads, without starting Eclipse, which takes longer than a small file does. Other people's
 * plug-ins are then out of reach, so an attempt counts only if it succeeds without a warning. Otherwise it prints
 * nothing and exits with 1, and the script runs the command again in Eclipse.
 */
public final class QuickStart {
    /** A larger file takes so long that a second attempt would cost more than the first can save. */
    private static final long MOST_BYTES = 8 << 20;

    private static final String BUNDLE_LIST = "configuration/org.eclipse.equinox.simpleconfigurator/bundles.info";
    private static final Pattern NEEDED = Pattern.compile("org.diorama.(?!lwjgl).*|org.eclipse.emf.*"
            + "|org.eclipse.equinox.(common|registry)|.*(picocli|joml|jackson|jgltf|proj4j).*");

    private QuickStart() {}

    /** @param args the installation's folder, and then the command */
    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        String[] command = Arrays.copyOfRange(args, 1, args.length);
        StringWriter out = new StringWriter();
        if (Stream.of(command).anyMatch(word -> new File(word).length() > MOST_BYTES)
                || !succeeds(Path.of(args[0]), command, out)) {
            System.exit(1);
        }
        new FileOutputStream(FileDescriptor.out).write(out.toString().getBytes(StandardCharsets.UTF_8));
        System.exit(0);
    }

    private static boolean succeeds(Path home, String[] command, StringWriter out)
            throws IOException, ReflectiveOperationException {
        // The list names the present version of each bundle, while the folder may hold older ones too.
        JarLoader bundles = new JarLoader();
        for (String line : Files.readAllLines(home.resolve(BUNDLE_LIST))) {
            String[] fields = line.split(",");
            if (NEEDED.matcher(fields[0]).matches()) {
                bundles.add(new File(home.toUri().resolve(fields[2])));
            }
        }

        Method run = bundles.loadClass("org.diorama.cli.Diorama")
                .getDeclaredMethod("run", String[].class, PrintWriter.class, PrintWriter.class);
        run.setAccessible(true);
        // A worker that lacks a class might otherwise be waited for for ever.
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> System.exit(1));
        StringWriter err = new StringWriter();
        Object code = run.invoke(null, command, new PrintWriter(out), new PrintWriter(err));
        return code.equals(0) && err.toString().isEmpty();
    }

    /** Loads classes from jars, and like Eclipse does not check their signatures at every start. */
    @NonNullByDefault({})
    private static final class JarLoader extends URLClassLoader {
        private final List<ZipFile> jars = new ArrayList<>();

        JarLoader() {
            super(new URL[0], ClassLoader.getPlatformClassLoader());
        }

        /** Adds a bundle, which is a jar or else a folder that may have libraries. */
        void add(File bundle) throws IOException {
            addURL(bundle.toURI().toURL());
            if (bundle.isFile()) {
                jars.add(new ZipFile(bundle));
            }
            File[] libraries = new File(bundle, "lib").listFiles((folder, name) -> name.endsWith(".jar"));
            for (File library : libraries == null ? new File[0] : libraries) {
                add(library);
            }
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            String path = name.replace('.', '/').concat(".class");
            for (ZipFile jar : jars) {
                ZipEntry entry = jar.getEntry(path);
                if (entry != null) {
                    try (InputStream in = jar.getInputStream(entry)) {
                        byte[] code = in.readAllBytes();
                        return defineClass(name, code, 0, code.length);
                    } catch (IOException e) {
                        throw new ClassNotFoundException(name, e);
                    }
                }
            }
            return super.findClass(name);
        }
    }
}
