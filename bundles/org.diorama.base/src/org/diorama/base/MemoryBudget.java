package org.diorama.base;

import java.nio.file.Path;

/** Adds up what reading one file keeps in memory, since many parts that each fit may not fit together. */
public final class MemoryBudget {
    private final Path file;
    private long spent;

    public MemoryBudget(Path file) {
        this.file = file;
    }

    /**
     * Adds bytes that are about to be allocated, or refuses them if the total would not fit. Refused bytes are not
     * added.
     */
    public void spend(double bytes) throws InputException {
        long total = (long) (spent + bytes);
        Limits.requireMemory(file, total);
        spent = total;
    }
}
