// What the compute shaders share that light samples after they are drawn. A fragment shader would run again for every
// small triangle that touches a pixel or its neighbours, and for all that is drawn over later.

layout(local_size_x = 8, local_size_y = 8) in;

#ifdef ONE_SAMPLE
const int SAMPLES = 1;
layout(binding = 0, rgba16f) uniform image2D colours;
uniform sampler2D depths;
#define AT_SAMPLE(index) shadedPixel
#define pictureSize textureSize(depths, 0)
#else
const int SAMPLES = 4;
layout(binding = 0, rgba16f) uniform image2DMS colours;
uniform sampler2DMS depths;
#define AT_SAMPLE(index) shadedPixel, index
#define pictureSize textureSize(depths)
#endif

uniform int firstGroup;
uniform float near;

// Returns a sample's nearness, the inverse of its depth, which is linear across a flat surface.
float nearnessAt(ivec2 pixel, int index) {
    return texelFetch(depths, clamp(pixel, ivec2(0), pictureSize - 1), index).r / near;
}

// Sets the pixel that this invocation shades, and returns the nearness of its marked samples, with 0 for the others.
vec4 markedSamples() {
    shadedPixel = ivec2(gl_GlobalInvocationID.xy) + ivec2(0, 8 * firstGroup);
    vec4 nearness = vec4(0.0);
    for (int i = 0; i < SAMPLES && all(lessThan(shadedPixel, pictureSize)); i++) {
        nearness[i] = imageLoad(colours, AT_SAMPLE(i)).a < 0.0 ? nearnessAt(shadedPixel, i) : 0.0;
    }
    return nearness;
}

// Returns the point behind the middle of the shaded pixel that has a nearness.
vec3 markedPoint(float nearness) {
    return toRay * vec3((vec2(shadedPixel) + 0.5) * 2.0 / vec2(pictureSize) - 1.0, 1.0) / nearness;
}

// Writes a colour to the samples for which a vector has 1.
void store(vec4 colour, vec4 chosen) {
    for (int i = 0; i < SAMPLES; i++) {
        if (chosen[i] > 0.0) {
            imageStore(colours, AT_SAMPLE(i), colour);
        }
    }
}
