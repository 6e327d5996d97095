package org.diorama.runtime.navigation;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.diorama.base.NumberReader;

/**
 * A tile as files hold it.
 *
 * @param hash that of all that it was built from, its place and its agent among that
 */
public record StoredTile(int column, int row, long hash, byte[] block) {
    public NavigationTile unpack() {
        return NavigationTile.read(
                column, row, new NumberReader(ByteBuffer.wrap(block).order(ByteOrder.LITTLE_ENDIAN)));
    }
}
