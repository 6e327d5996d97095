package org.diorama.drawing.gpu;

/** How something is drawn. Engines keep a material for each of these, by its identity. */
public final class Look {
    /** In the order of drawing. The ground is dear to shade, so what hides it comes first. */
    public enum Layer {
        SOLID,
        GROUND,
        BACKDROP,
        WATER,
        RIVER,
        SEE_THROUGH;

        /** Whether its colours are multiplied by their alpha, and laid over what is there. */
        public boolean isBlended() {
            return compareTo(WATER) >= 0;
        }

        public boolean writesDepth() {
            return this != BACKDROP && this != SEE_THROUGH;
        }
    }

    public final String name;
    public final Program program;
    public final Layer layer;
    public final boolean isDoubleSided;

    /** Its own. The light's are the same for all looks. */
    public final Values values;

    public Look(String name, Program program, Layer layer, boolean isDoubleSided, Values values) {
        this.name = name;
        this.program = program;
        this.layer = layer;
        this.isDoubleSided = isDoubleSided;
        this.values = values;
    }

    /** Returns the program that draws it into a shadow map. Only what is solid does that. */
    public Program inShadowMap() {
        return new Program(program.vertex(), "depth.frag", program.defines());
    }
}
