package org.diorama.base;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** Starts the hashes by which files are named and compared. */
public final class Digests {
    private Digests() {}

    public static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java runtime has SHA-256", e);
        }
    }
}
