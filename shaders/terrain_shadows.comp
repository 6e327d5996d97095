// Marches the rays of an occlusion interval map for a stack of tiles, adding steps in floats as the format defines
// them.

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0, r32ui) writeonly uniform uimage2D baked;
layout(binding = 1, r32ui) uniform uimage2D darkSoFar; // between the passes over one tile, a bit for each angle

const int TILE = 128;
const int ANGLES = 255;
const int LEAP = 16;
const int WORDS = 8;

uniform int firstGroup;
uniform int pass;
uniform int passes;
uniform sampler2D heights;
uniform sampler2D ceilings; // for each square of a leap's side, the highest ground in it and its neighbours
uniform samplerBuffer sunSteps;
uniform float highest;
uniform vec4 tileCorners[64];

bool isInside(vec3 ray, vec2 size) {
    return all(greaterThanEqual(ray.xy, vec2(0.0))) && all(lessThan(ray.xy, size));
}

bool isBlocked(vec3 ray, vec2 size) {
    vec2 cell = floor(ray.xy);
    vec4 corners = textureGather(heights, (cell + 1.0) / size);
    precise vec2 share = ray.xy - cell;
    precise vec2 rows = corners.wx + share.x * (corners.zy - corners.wx);
    precise float ground = rows.x + share.y * (rows.y - rows.x);
    return ground > ray.z && isInside(ray, size);
}

bool isLit(vec3 start, vec3 stride, vec2 size) {
    precise vec3 ray = start + stride;
    while ((ray.z < highest || stride.z < 0.0) && isInside(ray, size)) {
        if (ray.z + min(stride.z, 0.0) * float(2 * LEAP) < texelFetch(ceilings, ivec2(ray.xy) / LEAP, 0).r) {
            for (int i = 0; i < LEAP - 1; i++) {
                if (isBlocked(ray, size)) {
                    return false;
                }
                ray += stride;
            }
        } else {
            for (int i = 0; i < LEAP - 1; i++) {
                ray += stride;
            }
        }
    }
    return true;
}

void main() {
    ivec2 place = ivec2(gl_GlobalInvocationID.xy) + ivec2(0, 8 * firstGroup);
    ivec2 size = textureSize(heights, 0);
    ivec2 point = min(ivec2(tileCorners[place.y / TILE].xy) + place % TILE, size - 1);
    vec3 start = vec3(point, texelFetch(heights, point, 0).r);

    uint dark[WORDS];
    for (int word = 0; word < WORDS; word++) {
        dark[word] = pass == 0 ? 0u : imageLoad(darkSoFar, place + ivec2(0, word * TILE)).r;
    }
    for (int angle = pass; angle < ANGLES; angle += passes) {
        dark[angle >> 5] |= uint(!isLit(start, texelFetch(sunSteps, angle).xyz, vec2(size))) << (angle & 31);
    }
    if (pass + 1 < passes) {
        for (int word = 0; word < WORDS; word++) {
            imageStore(darkSoFar, place + ivec2(0, word * TILE), uvec4(dark[word]));
        }
        return;
    }

    int flips[ANGLES + 4];
    int count = 0;
    for (int angle = 0; angle < ANGLES; angle++) {
        if (int(dark[angle >> 5] >> (angle & 31) & 1u) == count % 2) {
            flips[count++] = angle;
        }
    }
    do {
        flips[count++] = ANGLES;
    } while (count < 4 || count % 2 != 0);
    for (; count > 4; count -= 2) {
        int closest = 0;
        for (int i = 1; i + 1 < count; i++) {
            closest = flips[i + 1] - flips[i] < flips[closest + 1] - flips[closest] ? i : closest;
        }
        for (int i = closest; i + 2 < count; i++) {
            flips[i] = flips[i + 2];
        }
    }
    imageStore(baked, place, uvec4(flips[0] | flips[1] << 8 | flips[2] << 16 | flips[3] << 24));
}
