package org.diorama.gltf.blender;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;
import org.diorama.assets.FileBytes;
import org.diorama.base.Digests;
import org.diorama.base.FileStamp;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.gltf.input.MeshImport;

/**
 * A folder of the GLB files that Blender has made, each with a record of what from. A file is converted again when it,
 * or anything that it uses, has changed.
 */
public record Conversions(Path folder, Optional<Blender> blender) {
    /** The file name extensions, in lower case and without dots. */
    public static final List<String> EXTENSIONS = List.of("fbx", "dae", "blend");

    private static final Duration UNUSED_FOR_LONG = Duration.ofDays(30);

    /** One Blender runs at a time, so that two editors that show the same file convert it once. */
    private static final ReentrantLock CONVERTING = new ReentrantLock();

    private static final String WARNING = "warning ";
    private static final String FILE = "file ";

    /** Returns the user's own folder, with the Blender that is installed. */
    public static Conversions usual() {
        return new Conversions(Path.of(System.getProperty("user.home"), ".diorama", "conversions"), Blender.find());
    }

    /** Returns whether a file is of a format that needs converting. */
    public static boolean areFor(Path file) {
        return EXTENSIONS.contains(SafeFiles.extension(file));
    }

    /** Returns the mesh file as GLB, and tells the import what that was made from and what was left out. */
    public FileBytes convert(MeshImport files, Progress progress) throws InputException {
        Path source = files.file().toAbsolutePath().normalize();
        try {
            Limits.sizeOf(source);
            MessageDigest name = Digests.sha256();
            name.update(Blender.script());
            name.update(source.toString().getBytes(StandardCharsets.UTF_8));
            String stem = HexFormat.of().formatHex(name.digest(), 0, 12);
            Path glb = folder.resolve(stem + ".glb");
            Path record = folder.resolve(stem + ".properties");
            while (!CONVERTING.tryLock(50, TimeUnit.MILLISECONDS)) {
                progress.step(0);
            }
            try {
                Properties known = read(record);
                if (known.isEmpty() || !Files.exists(glb) || hasChanged(known)) {
                    known = convert(source, glb, progress);
                    Properties made = known;
                    SafeFiles.write(record, out -> made.store(out, null));
                    deleteUnused();
                }
                record.toFile().setLastModified(System.currentTimeMillis());
                entries(known, FILE).forEach(path -> files.dependOn(Path.of(path)));
                entries(known, WARNING).forEach(files::warn);
                return FileBytes.of(glb);
            } finally {
                CONVERTING.unlock();
            }
        } catch (IOException | InvalidPathException e) {
            throw new InputException(files.file(), InputException.of(source, e).reason(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private Properties convert(Path source, Path glb, Progress progress) throws IOException {
        Blender program = blender.orElseThrow(() -> new InputException(source, Blender.MISSING));
        Properties record = new Properties();
        record.setProperty(FILE + source, stamp(source));
        Files.createDirectories(folder);
        Blender.Outcome outcome = program.convert(source, glb, progress);
        outcome.used().forEach(file -> record.putIfAbsent(FILE + file, stamp(file)));
        outcome.warnings().forEach(warning -> record.setProperty(WARNING + warning, ""));
        return record;
    }

    private static Properties read(Path record) throws IOException {
        Properties known = new Properties();
        if (Files.exists(record)) {
            known.load(new ByteArrayInputStream(Files.readAllBytes(record)));
        }
        return known;
    }

    private static boolean hasChanged(Properties record) {
        return entries(record, FILE).anyMatch(path -> !stamp(Path.of(path)).equals(record.getProperty(FILE + path)));
    }

    private static Stream<String> entries(Properties record, String kind) {
        return record.stringPropertyNames().stream()
                .filter(key -> key.startsWith(kind))
                .map(key -> key.substring(kind.length()))
                .sorted();
    }

    private static String stamp(Path file) {
        FileStamp stamp = FileStamp.of(file);
        return stamp.modifiedNanos() + " " + stamp.size();
    }

    private void deleteUnused() throws IOException {
        try (DirectoryStream<Path> records = Files.newDirectoryStream(folder, "*.properties")) {
            for (Path record : records) {
                if (record.toFile().lastModified() < System.currentTimeMillis() - UNUSED_FOR_LONG.toMillis()) {
                    SafeFiles.delete(record.resolveSibling(SafeFiles.stem(record) + ".glb"));
                    SafeFiles.delete(record);
                }
            }
        }
    }
}
