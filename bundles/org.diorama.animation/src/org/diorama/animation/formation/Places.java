package org.diorama.animation.formation;

import java.util.List;
import java.util.stream.IntStream;
import org.diorama.runtime.motion.Transforms;
import org.joml.Vector3d;

/**
 * The places of a formation.
 *
 * @param cells x, y and z of each in its generator's grid, from 0 to 1
 * @param uvs u and v of each in an image that is laid over that grid
 * @param colours of each as 0xAARRGGBB, or none if its shape has none
 * @param ids of each; all that is random or stored for a place goes by its id
 * @param idsPerLap what the ids grow by each time that surplus instances wrap round the places
 */
public record Places(Transforms transforms, float[] cells, float[] uvs, int[] colours, int[] ids, int idsPerLap) {
    Places(Transforms transforms, float[] cells, float[] uvs, int[] ids, int idsPerLap) {
        this(transforms, cells, uvs, new int[0], ids, idsPerLap);
    }

    /**
     * Numbers the places from 0. The image lies across the flattest axis: seen from above, from the front or from the
     * right.
     */
    static Places of(Transforms transforms, float[] cells) {
        Vector3d size = transforms.extent().size();
        boolean level = size.y <= size.x && size.y <= size.z;
        float[] uvs = new float[2 * transforms.count()];
        for (int i = 0; i < transforms.count(); i++) {
            uvs[2 * i] = level || size.z <= size.x ? cells[3 * i] : 1 - cells[3 * i + 2];
            uvs[2 * i + 1] = level ? cells[3 * i + 2] : 1 - cells[3 * i + 1];
        }
        return new Places(transforms, cells, uvs, new int[0], 0).renumbered();
    }

    static Places joined(List<Places> parts) {
        if (parts.size() == 1) {
            return parts.get(0);
        }
        int count = parts.stream().mapToInt(Places::count).sum();
        Places all = blank(
                count,
                parts.stream().mapToInt(Places::idsPerLap).sum(),
                parts.stream().anyMatch(part -> part.colours.length > 0));
        int next = 0;
        int firstId = 0;
        for (Places part : parts) {
            for (int i = 0; i < part.count(); i++) {
                all.copy(next++, part, i, firstId);
            }
            firstId += part.idsPerLap;
        }
        return all;
    }

    public int count() {
        return transforms.count();
    }

    /** Returns new places, copied from these indices. An index beyond the end wraps round. */
    public Places select(int[] indices) {
        Places some = blank(indices.length, idsPerLap, colours.length > 0);
        for (int i = 0; i < indices.length; i++) {
            some.copy(i, this, indices[i] % count(), indices[i] / count() * idsPerLap);
        }
        return some;
    }

    /** Returns the same places after they have moved. */
    public Places at(Transforms moved) {
        return new Places(moved, cells, uvs, colours, ids, idsPerLap);
    }

    /** Returns the same places, with their indices for ids. */
    Places renumbered() {
        return new Places(
                transforms, cells, uvs, colours, IntStream.range(0, count()).toArray(), count());
    }

    private static Places blank(int count, int idsPerLap, boolean hasColours) {
        return new Places(
                new Transforms(count),
                new float[3 * count],
                new float[2 * count],
                new int[hasColours ? count : 0],
                new int[count],
                idsPerLap);
    }

    private void copy(int index, Places source, int sourceIndex, int addedToId) {
        ids[index] = source.ids[sourceIndex] + addedToId;
        if (source.colours.length > 0) {
            colours[index] = source.colours[sourceIndex];
        }
        transforms.copy(index, source.transforms, sourceIndex);
        System.arraycopy(source.cells, 3 * sourceIndex, cells, 3 * index, 3);
        System.arraycopy(source.uvs, 2 * sourceIndex, uvs, 2 * index, 2);
    }
}
