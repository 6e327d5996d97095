package org.diorama.base;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Tells one version of a file from the next without reading it. */
public record FileStamp(long modifiedNanos, long size) {
    public static final FileStamp MISSING = new FileStamp(0, -1);

    public static FileStamp of(Path file) {
        try {
            return of(Files.readAttributes(file, BasicFileAttributes.class));
        } catch (IOException e) {
            return MISSING;
        }
    }

    public static FileStamp of(BasicFileAttributes attributes) {
        return new FileStamp(attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS), attributes.size());
    }

    /** Returns whether any of the files no longer has its stamp. */
    public static boolean anyChanged(Map<Path, FileStamp> stamps) {
        return stamps.entrySet().stream().anyMatch(entry -> !of(entry.getKey()).equals(entry.getValue()));
    }

    public boolean exists() {
        return size >= 0;
    }
}
