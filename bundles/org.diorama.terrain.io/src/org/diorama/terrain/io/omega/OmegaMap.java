package org.diorama.terrain.io.omega;

import java.util.List;

/** The names and constants of a *.FrameOfReferenceMap archive. */
final class OmegaMap {
    static final String DATA = "data.xml";
    static final String HEIGHTS = "height.png";
    static final String TEXTURES = "texture.png";
    static final String SHADOWS = "occlusion.png";
    /** The prefix of the names of the terrain's attachments that keep data.xml and the unknown entries. */
    static final String ATTACHED = "omegaengine/";

    static final int BLOCK = 3;
    static final int HIGHEST = 255;
    /** The colours that stand for the texture indices. */
    static final List<Integer> PALETTE = List.of(
            0x000000, 0x800000, 0x008000, 0x808000, 0x000080, 0x800080, 0x008080, 0x808080, 0xC0C0C0, 0xFF0000,
            0x00FF00, 0xFFFF00, 0x0000FF, 0xFF00FF, 0x00FFFF, 0xFFFFFF);

    private OmegaMap() {}
}
