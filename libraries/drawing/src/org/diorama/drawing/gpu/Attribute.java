package org.diorama.drawing.gpu;

/** What a vertex may have. The shaders' names are those that jMonkeyEngine gives its buffers. */
public enum Attribute {
    POSITION(3, "POSITION", "inPosition"),
    NORMAL(3, "NORMAL", "inNormal"),
    UV(2, "TEXCOORD_0", "inTexCoord"),
    SECOND_UV(2, "TEXCOORD_1", "inTexCoord2"),
    TANGENT(4, "TANGENT", "inTangent"),
    COLOUR(4, "COLOR_0", "inColor"),
    JOINTS(4, "JOINTS_0", "inTexCoord3"),
    WEIGHTS(4, "WEIGHTS_0", "inTexCoord4");

    public final int size;
    public final String inGltf;
    public final String inShader;

    Attribute(int size, String inGltf, String inShader) {
        this.size = size;
        this.inGltf = inGltf;
        this.inShader = inShader;
    }
}
