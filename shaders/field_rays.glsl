// Rays to points spread over a light's disc are sphere-traced (Hart, 1996) through the distance fields of the
// instances that they come near. Whole rays, unlike one estimate from the nearest distance, add up rightly where
// several pieces each hide a part of the disc.

#include "sampling.glsl"

uniform sampler3D fields;
uniform samplerBuffer tree; // as InstanceTree writes it
uniform int firstNode;
uniform int endOfNodes;
uniform vec3 cameraInTree;
uniform int rays;

const int MOST_STEPS = 64;

struct Field {
    vec3 size;   // its own space runs from 0 to this
    float solid; // the distance that counts as a hit
    vec3 toAtlas;
    vec3 atlasStart;
    float shortestStep;
};

float least(vec3 v) {
    return min(v.x, min(v.y, v.z));
}

float most(vec3 v) {
    return max(v.x, max(v.y, v.z));
}

vec3 reciprocal(vec3 v) {
    return 1.0 / mix(v, vec3(1e-12), lessThan(abs(v), vec3(1e-12)));
}

float aboveSolid(Field field, vec3 place) {
    return textureLod(fields, field.atlasStart + field.toAtlas * clamp(place, vec3(0.0), field.size), 0.0).r - field.solid;
}

bool hits(Field field, vec3 origin, vec3 way, float reach) {
    vec3 perUnit = reciprocal(way);
    vec3 a = -origin * perUnit;
    vec3 b = (field.size - origin) * perUnit;
    float t = max(most(min(a, b)), 0.0);
    float end = min(least(max(a, b)), reach);
    float pace = inversesqrt(dot(way, way));
    for (int i = 0; i < MOST_STEPS && t <= end; i++) {
        float above = aboveSolid(field, origin + way * t);
        if (above < 0.0) {
            return true;
        }
        t += max(above, field.shortestStep) * pace;
    }
    return t <= end;
}

// Clears the bits of the rays that one instance stops. The cone's columns span the disc and point at its centre.
uint pastInstance(uint open, int rows, int entry, vec3 origin, vec3 normal, mat3 cone, float reach, int slot) {
    mat3x4 toField = mat3x4(texelFetch(tree, rows), texelFetch(tree, rows + 1), texelFetch(tree, rows + 2));
    vec4 box = texelFetch(tree, entry);
    vec4 corner = texelFetch(tree, entry + 1);
    vec4 cells = texelFetch(tree, entry + 2);
    vec3 texel = 1.0 / vec3(textureSize(fields, 0));
    Field field = Field(box.xyz, box.w, cells.xyz / box.xyz * texel, corner.xyz * texel, cells.w);
    mat3 turn = transpose(mat3(toField));
    vec3 start = vec4(origin, 1.0) * toField;
    // The field may stand out from its own mesh, which must not shadow itself for that.
    if (distance(start, clamp(start, vec3(0.0), field.size)) + aboveSolid(field, start) < corner.w) {
        mat3 across = turn * basisAround(normal);
        vec3 outward = normalize(cross(across[0], across[1]));
        start += outward * sign(dot(outward, across[2])) * 1.5 * corner.w;
    }
    mat3 local = turn * cone;
    for (int i = 0; i < rays; i++) {
        float k = float(9 * i + slot);
        if ((open >> i & 1u) != 0u && hits(field, start, local * vec3(discPoint((k + 0.5) / float(9 * rays), k), 1.0), reach)) {
            open &= ~(1u << i);
        }
    }
    return open;
}

// Returns the share of a light's disc that a point sees. The spread is the disc's radius over its distance, and the
// slot is one of nine sets of points on it.
float visibleShare(vec3 position, vec3 normal, vec3 toLight, float spread, float reach, int slot) {
    if (dot(normal, toLight) < -0.05) {
        return 0.0;
    }
    vec3 origin = position + cameraInTree + normal * 2e-6 * (length(position) + length(cameraInTree));
    mat3 cone = basisAround(toLight);
    cone[0] *= spread;
    cone[1] *= spread;
    vec3 perUnit = reciprocal(toLight);
    uint open = (1u << rays) - 1u;
    for (int node = firstNode; node < endOfNodes && open != 0u;) {
        vec4 centre = texelFetch(tree, node);
        vec4 halfSize = texelFetch(tree, node + 1);
        vec3 offset = centre.xyz - origin;
        float furthest = clamp(dot(offset, toLight) + dot(halfSize.xyz, abs(toLight)), 0.0, reach);
        vec3 middle = offset * perUnit;
        vec3 span = (1.0002 * halfSize.xyz + 1e-5 + spread * furthest) * abs(perUnit);
        if (max(most(middle - span), 0.0) > min(least(middle + span), reach)) {
            node = int(centre.w);
        } else if (halfSize.w < 0.0) {
            node += 2;
        } else {
            open = pastInstance(open, node + 2, int(halfSize.w), origin, normal, cone, reach, slot);
            node = int(centre.w);
        }
    }
    return float(bitCount(open)) / float(rays);
}
