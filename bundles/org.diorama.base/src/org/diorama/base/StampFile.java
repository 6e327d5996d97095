package org.diorama.base;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;

/** A file that remembers the versions of the files from which something was last made. */
public record StampFile(Path file) {

    /** Returns no stamps if the file is missing or damaged. */
    public Map<Path, FileStamp> read() {
        Map<Path, FileStamp> stamps = new HashMap<>();
        try (InputStream in = Files.newInputStream(file)) {
            Properties stored = new Properties();
            stored.load(in);
            for (String path : stored.stringPropertyNames()) {
                String[] numbers = stored.getProperty(path).split(" ");
                stamps.put(
                        Path.of(path),
                        new FileStamp(Long.parseLong(numbers[0]), Long.parseLong(numbers[numbers.length - 1])));
            }
        } catch (IOException | IllegalArgumentException damaged) {
            stamps.clear();
        }
        return stamps;
    }

    public void write(Map<Path, FileStamp> stamps) throws IOException {
        Properties stored = new Properties();
        stamps.forEach(
                (path, stamp) -> stored.setProperty(path.toString(), stamp.modifiedNanos() + " " + stamp.size()));
        Files.createDirectories(file.getParent());
        SafeFiles.write(file, out -> stored.store(out, null));
    }
}
