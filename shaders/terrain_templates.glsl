// Blends the templates that the texture map names.

const int MOST_TEMPLATES = 32;
// The ratio between the two sizes at which double sampling reads an image.
const float SCALE_STEP = 4.875;

uniform usampler2DArray texturesPages;
uniform sampler2DArray templateColours; // alpha is the height, with its mean at a half
uniform sampler2DArray templateNormals; // blue multiplies the roughness
uniform int templateCount;
uniform vec4 templateLooks[MOST_TEMPLATES];    // tint and roughness
uniform float templateRepeats[MOST_TEMPLATES]; // per metre
uniform bool doubleSampling;

// A point of the ground in the terrain's own space, in metres.
struct Spot {
    vec3 place;
    vec3 perPixelX;
    vec3 perPixelY;
    vec3 planes; // the share of the projection along each axis
    float away;
};

struct Cover {
    vec3 colour;
    vec3 tilt; // of the normal
    float roughness;
    float height;
};

// Ground is projected from above, and cliffs from the side, so that nothing stretches.
vec3 projectionShares(vec3 normal) {
    vec3 shares = abs(normal) * vec3(1.0, 1.25, 1.0);
    shares = max(shares - 0.8 * max(shares.x, max(shares.y, shares.z)), 0.0);
    return shares / (shares.x + shares.y + shares.z);
}

// Reads one template's images at a point. The colour is in sRGB and not yet tinted.
Cover readTemplate(int index, Spot spot) {
    // Double sampling fades from one size to the next larger with distance, so repeats never get small enough to see.
    float repeats = templateRepeats[index];
    float level = doubleSampling ? max(log2(spot.away * repeats * 0.24) / log2(SCALE_STEP), 0.2) : 0.0;
    float coarseShare = fract(level);
    repeats *= pow(SCALE_STEP, -floor(level));

    // From very far, enlarged grains would hide the real relief, so they are blurred away.
    float blur = exp2(1.7 * max(level - 2.6, 0.0));
    // Two unrelated reads average each other out, so bumps are raised to match.
    float strength = inversesqrt(square(coarseShare) + square(1.0 - coarseShare));

    Cover cover = Cover(vec3(0.0), vec3(0.0), 0.0, 0.0);
    ivec3 used = ivec3(greaterThan(spot.planes, vec3(0.0)));
    int reads = (used.x | used.y << 2 | used.z << 4) * (doubleSampling ? 3 : 1);
    do {
        int read = findLSB(reads);
        reads &= reads - 1;
        bool coarse = (read & 1) == 1;
        vec3 axis = vec3(equal(ivec3(read >> 1), ivec3(0, 1, 2)));
        vec3 right = vec3(1.0 - axis.x, 0.0, axis.x);
        vec3 down = vec3(0.0, axis.y - 1.0, axis.y);
        mat3x2 project = transpose(mat2x3(right, down)) * (coarse ? repeats / SCALE_STEP : repeats);
        vec3 uv = vec3(project * spot.place, index);
        vec2 alongX = project * spot.perPixelX * blur;
        vec2 alongY = project * spot.perPixelY * blur;
        float share = dot(axis, spot.planes) * (coarse ? coarseShare : 1.0 - coarseShare);
        vec3 finish = textureGrad(templateNormals, uv, alongX, alongY).xyz;
        vec4 colour = textureGrad(templateColours, uv, alongX, alongY);
        vec2 bump = finish.xy * 2.0 - 256.0 / 255.0;
        cover.colour += share * colour.rgb;
        cover.height += share * colour.a;
        cover.roughness += share * finish.z * templateLooks[index].a;
        cover.tilt += strength * share * (bump.x * right - bump.y * down);
    } while (reads != 0);
    return cover;
}

vec3 fromSrgb(vec3 colour) {
    return mix(pow((colour + 0.055) / 1.055, vec3(2.4)), colour / 12.92, lessThan(colour, vec3(0.04045)));
}

// Blends the templates at a point. The four texels around a point name up to twelve templates; each distinct one is
// read once.
Cover readCover(vec2 texel, Spot spot) {
    ivec3 corner = ivec3(texel, page.w);
    uvec4 values = uvec4(
        texelFetch(texturesPages, corner, 0).r,
        texelFetch(texturesPages, corner + ivec3(1, 0, 0), 0).r,
        texelFetch(texturesPages, corner + ivec3(0, 1, 0), 0).r,
        texelFetch(texturesPages, corner + ivec3(1, 1, 0), 0).r);
    vec2 f = fract(texel);
    vec4 bilinear = vec4(1.0 - f.x, f.x, 1.0 - f.x, f.x) * vec4(1.0 - f.y, 1.0 - f.y, f.y, f.y);
    ivec4 first = ivec4(values & 31u);
    ivec4 second = ivec4(values >> 5 & 31u);
    ivec4 third = ivec4(values >> 10 & 31u);
    vec4 secondShare = bilinear * vec4(values >> 16 & 255u) / 255.0;
    vec4 thirdShare = bilinear * vec4(values >> 24) / 255.0;
    vec4 firstShare = bilinear - secondShare - thirdShare;
    const vec4 FAINT = vec4(0.004);
    ivec4 named = ivec4(greaterThan(firstShare, FAINT)) << first
        | ivec4(greaterThan(secondShare, FAINT)) << second
        | ivec4(greaterThan(thirdShare, FAINT)) << third;
    int left = named.x | named.y | named.z | named.w;

    // Borders are crisp where a pixel shows single grains, and soft from afar, where they would flicker.
    float crispness = mix(8.0, 2.0, smoothstep(0.02, 0.2, min(length(spot.perPixelX), length(spot.perPixelY))));
    Cover sum = Cover(vec3(0.0), vec3(0.0), 0.0, 0.0);
    float total = 0.0;
    do {
        ivec4 name = ivec4(findLSB(left));
        left &= left - 1;
        float share = dot(firstShare, vec4(equal(first, name)))
            + dot(secondShare, vec4(equal(second, name)))
            + dot(thirdShare, vec4(equal(third, name)));
        int index = name.x < templateCount ? name.x : 0;
        Cover cover = readTemplate(index, spot);
        // Where templates meet, the higher grains of each stand proud, as stones do in grass.
        share = pow(share * square(square(0.5 + cover.height)), crispness);
        sum.colour += share * fromSrgb(cover.colour) * templateLooks[index].rgb;
        sum.tilt += share * cover.tilt;
        sum.roughness += share * cover.roughness;
        total += share;
    } while (left != 0);
    return Cover(sum.colour / total, sum.tilt / total, sum.roughness / total, 0.5);
}
