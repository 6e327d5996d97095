// Brings the voxels' light to the pixels. TRACE sends cones from every second pixel, with other directions for each
// in a block of 5 by 5 (Keller and Heidrich, "Interleaved Sampling", 2001). BLUR averages such blocks, and the last
// step enlarges the result. The layers are diffuse light, glossy light, and where the diffuse light comes from.

#include "surfaces.glsl"
#include "voxel_cones.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

layout(binding = 0) writeonly uniform image2DArray results;
uniform sampler2DArray earlier;
uniform int firstGroup;

const vec4 OUTSIDE = vec4(0.0, 0.0, 0.0, 1.0);

#if defined(TRACE)
uniform int diffuseCones;
uniform int glossyCones;

const float START_SPREAD = 1.6; // in voxels

// Moves a start along the surface, to another place on a disc for each pixel of a block. From one point, the voxels of
// small things close by would show their square shapes on the ground. It stops short of any voxel.
vec3 spreadStart(vec3 start, vec3 normal, int slot) {
    float k = float(7 * slot % 25);
    vec3 aside = mat3(toVoxels) * basisAround(normal) * vec3(discPoint((k + 0.5) / 25.0, k), 0.0) * voxelSize;
    ivec3 cell;
    float room;
    march(start, normalize(aside), 4, cell, room);
    return start + normalize(aside) * min(START_SPREAD * length(aside), 0.8 * room);
}

vec4 glossyLight(Seen here, vec3 start, int slot) {
    vec3 view = normalize(here.position);
    float alpha = square(here.roughness);
    vec4 sum = vec4(0.0);
    for (int i = 0; i < glossyCones; i++) {
        float k = float(25 * i + slot);
        vec3 way = reflect(view, facetDirection(here.normal, alpha, 0.9 * (k + 0.5) / float(25 * glossyCones), k));
        way -= 2.0 * min(dot(way, here.smoothNormal), 0.0) * here.smoothNormal;
        sum += traceCone(start, way, 0.05 + alpha);
    }
    return sum / float(glossyCones);
}

void run(ivec2 pixel) {
    Seen here = seenAt(2 * pixel);
    float share = here.away > 0.0 ? volumeShare(here.position) : 0.0;
    vec4 diffuse = OUTSIDE;
    vec4 glossy = OUTSIDE;
    vec4 origin = vec4(0.0, 0.0, 0.0, 1.0); // alpha is the trust in this pixel
    vec3 start;
    if (share > 0.0 && coneStart(here.position, here.smoothNormal, start)) {
        int slot = (pixel.x + 2 * pixel.y) % 5 + 5 * ((pixel.y + 2 * (pixel.x % 5)) % 5);
        float count = float(25 * diffuseCones);
        vec3 spread = spreadStart(start, here.smoothNormal, slot);
        vec3 sum = vec3(0.0);
        for (int i = 0; i < diffuseCones; i++) {
            float k = float(25 * i + slot);
            vec3 way = cosineDirection(here.smoothNormal, (k + 0.5) / count, k);
            vec3 light = coneLight(spread, way, 3.0 * inversesqrt(count), 0.33);
            sum += light;
            origin.xyz += way * luminance(light) * share / float(diffuseCones);
        }
        diffuse = mix(OUTSIDE, vec4(sum / float(diffuseCones), 0.0), share);
        start = mix(start, spread, smoothstep(0.1, 0.4, here.roughness));
        float matt = glossyCones == 0 ? 1.0 : smoothstep(0.55, 0.8, here.roughness);
        glossy = matt == 1.0 ? diffuse : mix(mix(OUTSIDE, glossyLight(here, start, slot), share), diffuse, matt);
    } else if (share > 0.0) {
        diffuse = glossy = OUTSIDE * (1.0 - share);
        origin.a = 0.002;
    }
    imageStore(results, ivec3(pixel, 0), min(diffuse, 6e4));
    imageStore(results, ivec3(pixel, 1), min(glossy, 6e4));
    imageStore(results, ivec3(pixel, 2), origin);
}
#else
// Averages the pixels of the half-size layers that lie on the same surface, within a square around a place.
mat3x4 averaged(Seen here, vec2 centre, int reach, bool tapers) {
    float slack = max(0.5 * voxelSize, 6.0 * pixelWidth(here.away));
    float sharpness = 1.5 * (1.0 - smoothstep(0.03, 0.2, here.roughness));
    mat3x4 sum = mat3x4(0.0);
    vec2 totals = vec2(1e-20);
    int side = 2 * reach + 1;
    for (int i = 0; i < side * side; i++) {
        ivec2 wanted = ivec2(centre) + ivec2(i % side, i / side) - reach;
        // Beyond the picture's edge, the pixel with the same directions stands in.
        ivec2 last = textureSize(earlier, 0).xy - 1;
        ivec2 other = clamp(wanted + (tapers ? ivec2(0) : 5 * (ivec2(lessThan(wanted, ivec2(0))) - ivec2(greaterThan(wanted, last)))), ivec2(0), last);
        vec2 offset = abs(vec2(wanted) - centre);
        Seen there = seenAt(2 * other);
        vec4 origin = texelFetch(earlier, ivec3(other, 2), 0);
        float rough = there.away > 0.0 ? 1e-3 / (1.0 + square(distance(here.position, there.position) / slack)) : 1e-12;
        float weight = (likeness(here, there, slack) + rough) * origin.a;
        weight *= tapers ? max(1.6 - offset.x, 0.01) * max(1.6 - offset.y, 0.01) : 1.0;
        float glossyWeight = weight * exp(-sharpness * dot(offset, offset) - 4.0 * abs(there.roughness - here.roughness));
        sum[0] += weight * texelFetch(earlier, ivec3(other, 0), 0);
        sum[1] += glossyWeight * texelFetch(earlier, ivec3(other, 1), 0);
        sum[2] += weight * origin;
        totals += vec2(weight, glossyWeight);
    }
    return mat3x4(sum[0] / totals.x, sum[1] / totals.y, sum[2] / totals.x);
}

#ifdef BLUR
void run(ivec2 pixel) {
    Seen here = seenAt(2 * pixel);
    mat3x4 layers = here.away > 0.0 ? averaged(here, vec2(pixel), 2, false) : mat3x4(OUTSIDE, OUTSIDE, OUTSIDE);
    for (int layer = 0; layer < 3; layer++) {
        imageStore(results, ivec3(pixel, layer), layers[layer]);
    }
}
#else
void run(ivec2 pixel) {
    Seen here = seenAt(pixel);
    mat3x4 layers = here.away > 0.0 ? averaged(here, 0.5 * vec2(pixel), 1, true) : mat3x4(OUTSIDE, OUTSIDE, OUTSIDE);
    // A bump that leans towards the light gets more of it.
    vec3 origin = layers[2].xyz / max(luminance(layers[0].rgb), 1e-6);
    float gain = 1.0 + 1.5 * dot(origin - here.smoothNormal * dot(origin, here.smoothNormal), here.normal);
    imageStore(results, ivec3(pixel, 1), vec4(layers[0].rgb * clamp(gain, 0.2, 1.8), layers[0].a));
    imageStore(results, ivec3(pixel, 2), layers[1]);
}
#endif
#endif

void main() {
    ivec2 group = ivec2(gl_WorkGroupID.xy) + ivec2(0, firstGroup);
#ifdef TRACE
    // A group takes pixels that have the same directions, and so read the same voxels.
    ivec2 pixel = group / 5 * 40 + group % 5 + 5 * ivec2(gl_LocalInvocationID.xy);
#else
    ivec2 pixel = 8 * group + ivec2(gl_LocalInvocationID.xy);
#endif
    if (all(lessThan(pixel, imageSize(results).xy))) {
        run(pixel);
    }
}
