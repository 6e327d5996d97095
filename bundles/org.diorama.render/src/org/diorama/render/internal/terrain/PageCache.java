package org.diorama.render.internal.terrain;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.Program;
import org.diorama.render.internal.gl.Resource;
import org.diorama.render.internal.gl.Texture;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Tiling;
import org.lwjgl.system.MemoryUtil;

/**
 * The pages of one terrain that the GPU holds, each in a layer of every map's array. When it is full, the page unused
 * for longest gives way. An edit marks the texels that it touched, and they are uploaded when next drawn.
 */
final class PageCache implements Resource {
    /** 141 MB, at 16 bytes a texel. */
    static final int MOST_PAGES = 512;

    private static final int LARGEST_TEXEL = 2 * Float.BYTES;

    /** A layer, with the outdated texels of each map. */
    private record Slot(int layer, Region[] outdated) {}

    private final Device device;
    private final int capacity;
    private final Map<PageMap, Texture> arrays = new EnumMap<>(PageMap.class);
    private final Map<Page, Slot> slots = new LinkedHashMap<>(16, 0.75f, true);
    private final ByteBuffer staging = MemoryUtil.memAlloc(LARGEST_TEXEL * Page.ALL.area());
    private Terrain terrain;

    PageCache(Device device, Terrain terrain) {
        this.device = device;
        this.terrain = terrain;
        capacity = Math.min(MOST_PAGES, pagesOf(terrain.heights().tiling()));
        for (PageMap map : PageMap.values()) {
            arrays.put(map, Texture.array(map.format, Page.SIDE, capacity));
        }
        arrays.get(PageMap.SLOPES).smooth();
    }

    private static int pagesOf(Tiling size) {
        int count = 0;
        for (int span = Page.CELLS; ; span *= 2) {
            int onLevel = ((size.width() - 2) / span + 1) * ((size.depth() - 2) / span + 1);
            count += onLevel;
            if (onLevel == 1) {
                return count;
            }
        }
    }

    /** Moves on to another snapshot of the same size. */
    void update(Terrain next) {
        for (PageMap map : PageMap.values()) {
            List<Region> changes = map.changes(terrain, next);
            slots.forEach((page, slot) -> {
                int i = map.ordinal();
                for (Region change : changes) {
                    slot.outdated[i] = slot.outdated[i].union(page.texelsOf(change, map.reach));
                }
            });
        }
        terrain = next;
    }

    /** Brings a page up to date and returns its layer, which holds until the next call. */
    int layerOf(Page page) {
        Slot slot = slots.get(page);
        if (slot == null) {
            slot = new Slot(freeLayer(), new Region[arrays.size()]);
            Arrays.fill(slot.outdated, Page.ALL);
            slots.put(page, slot);
        }
        for (PageMap map : arrays.keySet()) {
            Region texels = slot.outdated[map.ordinal()];
            if (!texels.isEmpty()) {
                map.write(terrain, page, texels, staging.clear());
                device.countUpload(staging.position());
                arrays.get(map)
                        .write(slot.layer, texels.x0(), texels.y0(), texels.width(), texels.depth(), staging.flip());
                slot.outdated[map.ordinal()] = Region.EMPTY;
            }
        }
        return slot.layer;
    }

    void apply(Program program) {
        arrays.forEach((map, texture) -> program.set(map.uniform, texture));
    }

    private int freeLayer() {
        if (slots.size() < capacity) {
            return slots.size();
        }
        Iterator<Slot> oldestFirst = slots.values().iterator();
        int layer = oldestFirst.next().layer;
        oldestFirst.remove();
        return layer;
    }

    @Override
    public void free() {
        arrays.values().forEach(Texture::free);
        MemoryUtil.memFree(staging);
    }
}
