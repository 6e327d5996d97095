package org.diorama.level;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.base.FileStamp;
import org.diorama.base.InputException;
import org.diorama.base.UnfinishedExport;
import org.diorama.runtime.level.LevelFormat;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Where a level lies on the disk.
 *
 * @param file the level's folder, or the jar that holds it
 * @param entry the path of level.json within a jar, if that is known
 */
record LevelLocation(Path file, Optional<String> entry) {

    /** Looks on the disk first, and then on the class path. */
    static LevelLocation find(String wanted) throws InputException {
        String location =
                System.getProperty(LiveLevel.PROPERTY + "." + wanted, System.getProperty(LiveLevel.PROPERTY, wanted));
        Path path = Path.of(location).toAbsolutePath().normalize();
        if (path.endsWith(LevelFormat.NAME)) {
            return new LevelLocation(path.getParent(), Optional.empty());
        } else if (Files.isRegularFile(path)
                || Files.exists(path.resolve(LevelFormat.NAME))
                || UnfinishedExport.isIn(path)) {
            return new LevelLocation(path, Optional.empty());
        }
        String resource = (location + "/").replaceAll("^/+|(?<=/)/+", "") + LevelFormat.NAME;
        URL url = Objects.requireNonNullElse(
                        Thread.currentThread().getContextClassLoader(), LevelLocation.class.getClassLoader())
                .getResource(resource);
        if (url == null) {
            throw new InputException(path, "there is no level here, and no " + resource + " on the class path");
        }
        try {
            return url.getProtocol().equals("jar") && url.openConnection() instanceof JarURLConnection jar
                    ? new LevelLocation(Path.of(jar.getJarFileURL().toURI()), Optional.of(jar.getEntryName()))
                    : new LevelLocation(Path.of(url.toURI()).getParent(), Optional.empty());
        } catch (IOException | URISyntaxException | RuntimeException e) {
            throw new InputException(path, "it is at " + url + ", which is neither a folder nor a plain jar", e);
        }
    }

    /** Returns the stamps of all files, without those that vanish meanwhile. */
    Map<Path, FileStamp> stamps() throws IOException {
        Map<Path, FileStamp> stamps = new HashMap<>();
        Files.walkFileTree(file, EnumSet.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new Stamper(stamps));
        return stamps;
    }

    /** Returns the level's folder. In a jar that is on a new file system, which the caller closes. */
    Path open() throws IOException {
        if (!Files.isRegularFile(file)) {
            return file;
        }
        FileSystem jar;
        try {
            jar = FileSystems.newFileSystem(file);
        } catch (IOException | ProviderNotFoundException e) {
            throw new InputException(file, "it is not a jar, or it is damaged", e);
        }
        Path root = jar.getPath("/");
        try (Stream<Path> files = entry.isPresent() ? Stream.of(root.resolve(entry.get())) : Files.walk(root)) {
            return files.filter(each -> each.endsWith(LevelFormat.NAME) && Files.exists(each))
                    .min(Comparator.comparingInt(Path::getNameCount).thenComparing(Comparator.naturalOrder()))
                    .orElseThrow(() -> new InputException(file, "it holds no " + entry.orElse(LevelFormat.NAME)))
                    .getParent();
        } catch (IOException e) {
            jar.close();
            throw e;
        }
    }

    @NonNullByDefault({})
    private static final class Stamper extends SimpleFileVisitor<Path> {
        private final Map<Path, FileStamp> stamps;

        Stamper(Map<Path, FileStamp> stamps) {
            this.stamps = stamps;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            stamps.put(file, FileStamp.of(attributes));
            return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException vanished) {
            return FileVisitResult.CONTINUE;
        }
    }
}
