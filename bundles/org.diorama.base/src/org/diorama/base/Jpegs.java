package org.diorama.base;

import java.nio.ByteBuffer;

/** Keeps the JDK from changing the numbers in a JPEG, which may be normals or heights. */
public final class Jpegs {
    private static final char START = 0xffd8;
    private static final char SCAN = 0xffda;
    private static final char PROFILE = 0xffe2;
    private static final char COMMENT = 0xfffe;

    private Jpegs() {}

    /** The JDK converts a JPEG's colours by its profile, so the segments that hold one are made comments. */
    public static byte[] withoutProfile(byte[] bytes) {
        ByteBuffer jpeg = ByteBuffer.wrap(bytes);
        byte[] result = bytes;
        int at = bytes.length > 2 && jpeg.getChar(0) == START ? 2 : bytes.length;
        for (; at + 4 <= bytes.length && jpeg.getChar(at) != SCAN; at += 2 + jpeg.getChar(at + 2)) {
            if (jpeg.getChar(at) == PROFILE) {
                result = result == bytes ? bytes.clone() : result;
                ByteBuffer.wrap(result).putChar(at, COMMENT);
            }
        }
        return result;
    }
}
