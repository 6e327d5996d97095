package org.diorama.render.internal.terrain;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Terrain;

/** Does for terrain what the renderer does before it calls OpenGL. */
public final class PagePacking {
    private static final PageMap HEIGHTS = PageMap.of(Channel.HEIGHTS);

    private final ByteBuffer staging =
            ByteBuffer.allocateDirect(2 * Float.BYTES * Page.ALL.area()).order(ByteOrder.nativeOrder());

    /** Packs every map of every page at every level, which is more than any one view needs. Returns the bytes. */
    public long packAll(Terrain terrain) {
        long bytes = 0;
        int cells = Math.max(terrain.heights().width(), terrain.heights().depth()) - 1;
        for (int level = 0; Page.CELLS << level < 2 * cells; level++) {
            for (Page page : pages(terrain.heights().tiling().all(), level, cells)) {
                for (PageMap map : PageMap.ALL) {
                    bytes += pack(map, terrain, page, Page.ALL);
                }
            }
        }
        return bytes;
    }

    /** Packs the heights that an edit has made outdated in the finest pages. Returns the bytes. */
    public long packChangedHeights(Terrain before, Terrain after) {
        Region changed = HEIGHTS.changes(before, after).stream().reduce(Region.EMPTY, Region::union);
        Region reached = changed.grown(Page.BORDER + 1)
                .intersection(after.heights().tiling().all());
        long bytes = 0;
        for (Page page : pages(reached, 0, after.heights().width() - 1)) {
            Region texels = page.texelsOf(changed, 0);
            bytes += texels.isEmpty() ? 0 : pack(HEIGHTS, after, page, texels);
        }
        return bytes;
    }

    private int pack(PageMap map, Terrain terrain, Page page, Region texels) {
        map.write(terrain, page, texels, staging.clear());
        return staging.position();
    }

    private static List<Page> pages(Region samples, int level, int cells) {
        int span = Page.CELLS << level;
        List<Page> pages = new ArrayList<>();
        for (int y = samples.y0() & -span; y < Math.min(cells, samples.y1()); y += span) {
            for (int x = samples.x0() & -span; x < Math.min(cells, samples.x1()); x += span) {
                pages.add(new Page(x, y, level));
            }
        }
        return pages;
    }
}
