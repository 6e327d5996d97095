package org.diorama.render.internal.terrain;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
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
    /** So many pages take 141 MB, at 16 bytes a texel. Holes and tints add 4 each. */
    static final int MOST_PAGES = 512;

    private static final int LARGEST_TEXEL = 2 * Float.BYTES;

    /** A layer, with the outdated texels of each map. */
    private record Slot(int layer, Region[] outdated) {}

    private final Device device;
    private final List<PageMap> maps;
    private final int capacity;
    private final List<Texture> arrays = new ArrayList<>();
    private final Map<Page, Slot> slots = new LinkedHashMap<>(16, 0.75f, true);
    private final ByteBuffer staging = MemoryUtil.memAlloc(LARGEST_TEXEL * Page.ALL.area());
    private Terrain terrain;

    PageCache(Device device, Terrain terrain, List<PageMap> maps) {
        this.maps = maps;
        this.device = device;
        this.terrain = terrain;
        capacity = Math.min(MOST_PAGES, pagesOf(terrain.heights().tiling()));
        for (PageMap map : maps) {
            Texture array = Texture.array(map.format(), Page.SIDE, Page.SIDE, capacity);
            arrays.add(map == PageMap.SLOPES ? array.smooth() : array);
        }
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
        for (int i = 0; i < arrays.size(); i++) {
            PageMap map = maps.get(i);
            for (Region change : map.changes(terrain, next)) {
                for (var held : slots.entrySet()) {
                    Region[] outdated = held.getValue().outdated;
                    outdated[i] = outdated[i].union(held.getKey().texelsOf(change, map.reach()));
                }
            }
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
        for (int i = 0; i < arrays.size(); i++) {
            Region texels = slot.outdated[i];
            if (!texels.isEmpty()) {
                maps.get(i).write(terrain, page, texels, staging.clear());
                device.countUpload(staging.position());
                arrays.get(i).write(slot.layer, texels, staging.flip());
                slot.outdated[i] = Region.EMPTY;
            }
        }
        return slot.layer;
    }

    void apply(Program program) {
        for (int i = 0; i < arrays.size(); i++) {
            program.set(maps.get(i).uniform(), arrays.get(i));
        }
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
        arrays.forEach(Texture::free);
        MemoryUtil.memFree(staging);
    }
}
