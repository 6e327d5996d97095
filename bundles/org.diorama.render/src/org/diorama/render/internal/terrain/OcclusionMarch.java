package org.diorama.render.internal.terrain;

import java.util.List;
import java.util.stream.IntStream;
import org.diorama.render.internal.gl.BufferTexture;
import org.diorama.render.internal.gl.CompoundResource;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.Program;
import org.diorama.render.internal.gl.Shader;
import org.diorama.render.internal.gl.Texture;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.PackedTile;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.SunPath;
import org.diorama.runtime.terrain.Tile;
import org.diorama.terrain.shadow.SunStep;
import org.lwjgl.opengl.GL41C;

/** Holds a terrain's heights whole on the GPU, and marches the rays of its occlusion map there. */
public final class OcclusionMarch extends CompoundResource {
    public static final int MOST_TILES = 64;
    public static final int MOST_PASSES = 255;

    static final Shader MARCH = Shader.compute("terrain_shadows.comp");

    /** The number of samples that a ray leaps at once, as in terrain_shadows.comp. */
    private static final int LEAP = 16;

    private static final int WORDS = 8;

    private final Device device;
    private final BufferTexture sunSteps = own(new BufferTexture(Texture.Format.EXACT));
    private final Texture ceilings = own(Texture.flat(Texture.Format.FLOAT, 1, 1));
    private final Texture baked = own(Texture.flat(Texture.Format.BITS, Tile.SIZE, MOST_TILES * Tile.SIZE));
    private final Texture darkSoFar = own(Texture.flat(Texture.Format.BITS, Tile.SIZE, WORDS * Tile.SIZE));
    private Texture heights = Texture.flat(Texture.Format.FLOAT, 1, 1);
    private HeightField field = HeightField.flat(2, 2, GridScale.UNIT, 0);
    /** The highest sample in each square of a leap's side. */
    private float[] tops = {};

    public OcclusionMarch(Device device) {
        this.device = device;
    }

    /** Uploads the tiles that differ from the last call's. */
    public void load(HeightField next, SunPath sun) {
        if (next != field) {
            loadHeights(next);
        }
        List<SunStep> path = SunStep.path(field, sun);
        float[] steps = new float[4 * path.size()];
        for (int i = 0; i < path.size(); i++) {
            steps[4 * i] = path.get(i).x();
            steps[4 * i + 1] = path.get(i).y();
            steps[4 * i + 2] = path.get(i).up();
        }
        sunSteps.write(steps);
        device.checkErrors();
    }

    /** Marches an even share of the angles, and waits for that. Several passes are for a single tile, in order. */
    public void march(int[] tiles, int pass, int passes) {
        float[] corners = new float[4 * tiles.length];
        for (int i = 0; i < tiles.length; i++) {
            corners[4 * i] = field.tiling().region(tiles[i]).x0();
            corners[4 * i + 1] = field.tiling().region(tiles[i]).y0();
        }
        Program program = device.use(MARCH)
                .set("heights", heights)
                .set("ceilings", ceilings)
                .set("sunSteps", sunSteps.texture())
                .set("highest", field.max())
                .setInt("pass", pass)
                .setInt("passes", passes)
                .setVectors("tileCorners", corners);
        baked.bindImage(0);
        darkSoFar.bindImage(1);

        device.abandonWhen(() -> false);
        program.dispatch(Tile.SIZE, Tile.SIZE * tiles.length);
        GL41C.glFinish();
        device.checkErrors();
    }

    /** Reads the tiles back after their last pass. */
    public List<PackedTile> read(int[] tiles) {
        int[] values = baked.readBits(Tile.SIZE * tiles.length);
        device.checkErrors();
        return IntStream.range(0, tiles.length)
                .mapToObj(i -> cut(values, i * Tile.SIZE, field.tiling().region(tiles[i])))
                .toList();
    }

    private static PackedTile cut(int[] values, int firstRow, Region place) {
        int[] own = new int[place.area()];
        for (int y = 0; y < place.depth(); y++) {
            System.arraycopy(values, (firstRow + y) * Tile.SIZE, own, y * place.width(), place.width());
        }
        return PackedTile.of(place.width(), own);
    }

    private void loadHeights(HeightField next) {
        int across = Program.groups(next.width(), LEAP);
        int down = Program.groups(next.depth(), LEAP);
        if (tops.length == 0 || !next.tiling().equals(field.tiling())) {
            heights.free();
            heights = Texture.flat(Texture.Format.FLOAT, next.width(), next.depth());
            device.checkErrors();
            tops = new float[across * down];
        }
        for (int index : next.changedSince(field)) {
            Region place = next.tiling().region(index);
            float[] values = next.tile(index).values();
            heights.write(place, values);
            for (int y = place.y0(); y < place.y1(); y += LEAP) {
                for (int x = place.x0(); x < place.x1(); x += LEAP) {
                    tops[y / LEAP * across + x / LEAP] =
                            highest(values, place, new Region(x, y, x + LEAP, y + LEAP).intersection(place));
                }
            }
        }
        field = next;
        Region all = new Region(0, 0, across, down);
        float[] around = new float[tops.length];
        for (int i = 0; i < around.length; i++) {
            Region own = new Region(i % across, i / across, i % across + 1, i / across + 1);
            around[i] = highest(tops, all, own.grown(1).intersection(all));
        }
        ceilings.replace(across, down, around);
    }

    private static float highest(float[] values, Region whole, Region part) {
        float top = Float.NEGATIVE_INFINITY;
        for (int y = part.y0(); y < part.y1(); y++) {
            for (int at = whole.offset(part.x0(), y), end = at + part.width(); at < end; at++) {
                top = values[at] > top ? values[at] : top;
            }
        }
        return top;
    }

    @Override
    public void free() {
        super.free();
        heights.free();
    }
}
