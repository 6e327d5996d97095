// Poses an instance from Diorama's instance texture. It needs nothing but GLSL ES 3.0 or GLSL 3.3.

uniform highp sampler2D instanceTexture;
uniform float sceneTime;

struct Place {
    vec3 move;
    vec4 turn;
    vec3 size;
};

vec4 texelAt(int address) {
    int width = textureSize(instanceTexture, 0).x;
    return texelFetch(instanceTexture, ivec2(address % width, address / width), 0);
}

Place placeAt(int address) {
    return Place(texelAt(address).xyz, texelAt(address + 1), texelAt(address + 2).xyz);
}

vec3 turned(vec3 v, vec4 turn) {
    return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v);
}

vec3 placed(vec3 point, Place place) {
    return turned(point * place.size, place.turn) + place.move;
}

float handOf(Place place) {
    return place.size.x * place.size.y * place.size.z < 0.0 ? -1.0 : 1.0;
}

// Returns a normal of the mesh as the place turns and scales it. The result is not of unit length.
vec3 placedNormal(vec3 outward, Place place) {
    return turned(outward * place.size.yzx * place.size.zxy * handOf(place), place.turn);
}

// Returns sin(x) / x for x up to 2.4. The sine of some GPUs is off in the fourth digit.
float sinc(float x) {
    float s = x * x;
    return 1.0 - s / 6.0 * (1.0 - s / 20.0 * (1.0 - s / 42.0 * (1.0 - s / 72.0 * (1.0 - s / 110.0 * (1.0 - s / 156.0)))));
}

float curveAt(int address, float share) {
    vec2 head = texelAt(address).xy;
    int low = address + 1;
    int high = address + int(head.x);
    while (high - low > 1) {
        int middle = (low + high) / 2;
        if (texelAt(middle).x <= share) {
            low = middle;
        } else {
            high = middle;
        }
    }
    vec2 before = texelAt(low).xy;
    vec2 after = texelAt(high).xy;
    return head.y > 0.5 ? before.y : mix(before.y, after.y, (share - before.x) / (after.x - before.x));
}

vec4 spun(vec4 turn, vec3 axis, float spins) {
    float angle = 3.14159265 * (spins - round(spins));
    float halfSine = 0.5 * angle * sinc(0.5 * angle);
    vec4 spin = vec4(axis * angle * sinc(angle), 1.0 - 2.0 * halfSine * halfSine);
    return vec4(spin.w * turn.xyz + turn.w * spin.xyz + cross(spin.xyz, turn.xyz), spin.w * turn.w - dot(spin.xyz, turn.xyz));
}

// Returns the present place on the move that follows the place at the address.
Place onTheWay(int address, vec4 timing) {
    float share = (sceneTime - timing.x) / (timing.y - timing.x);
    float p = curveAt(int(timing.w), timing.z == 1.0 ? share : pow(share, timing.z));
    Place from = placeAt(address);
    vec4 arc = texelAt(address + 4);
    vec4 spin = texelAt(address + 5);
    Place to = placeAt(address + 6);
    vec4 turn = (from.turn * (1.0 - p) * sinc((1.0 - p) * arc.w) + to.turn * p * sinc(p * arc.w)) / sinc(arc.w);
    return Place(mix(from.move, to.move, p) + 4.0 * p * (1.0 - p) * arc.xyz, spun(turn, spin.xyz, p * spin.w), mix(from.size, to.size, p));
}

// Finds the keys before and after the present time among the texels of a track, and returns the share of the way between them.
float keysAt(float first, float end, out vec3 before, out vec3 after) {
    int low = int(first);
    int high = int(end) - 1;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        if (texelAt(middle).w <= sceneTime) {
            low = middle;
        } else {
            high = middle;
        }
    }
    vec4 from = texelAt(low);
    vec4 to = texelAt(high);
    before = from.xyz;
    after = to.xyz;
    return sceneTime <= from.w ? 0.0 : sceneTime >= to.w ? 1.0 : (sceneTime - from.w) / (to.w - from.w);
}

vec3 trackAt(float first, float end) {
    vec3 before, after;
    float share = keysAt(first, end, before, after);
    return mix(before, after, share);
}

// Returns the quaternion of modified Rodrigues parameters.
vec4 turnOf(vec3 parameters) {
    float square = dot(parameters, parameters);
    return vec4(2.0 * parameters, 1.0 - square) / (1.0 + square);
}

// Replaces each part of a place for which the directory has a track.
Place keyed(Place place, vec4 tracks) {
    if (tracks.y > tracks.x) place.move = trackAt(tracks.x, tracks.y);
    if (tracks.w > tracks.z) place.size = trackAt(tracks.z, tracks.w);
    if (tracks.z > tracks.y) {
        vec3 before, after;
        float share = keysAt(tracks.y, tracks.z, before, after);
        vec4 from = turnOf(before);
        vec4 to = turnOf(after);
        place.turn = normalize(mix(from, dot(from, to) < 0.0 ? -to : to, share));
    }
    return place;
}

// Returns the present colour of a painted instance, times its cover, with that cover; and its glow.
vec4 instancePaint(int instance, out float glow) {
    vec4 tracks = texelAt(int(texelAt(int(texelAt(instance).x) + 2).w));
    vec2 coverAndGlow = trackAt(tracks.y, tracks.z).xy;
    glow = coverAndGlow.y;
    return vec4(trackAt(tracks.x, tracks.y), coverAndGlow.x);
}

// Returns an instance's present place, in the animator's space. A hidden instance has no size.
Place instancePlace(int instance) {
    ivec4 head = ivec4(texelAt(instance));
    int switches = head.x + 3 + 6 * head.y;
    // Counts the moves that are over by halving.
    int over = 0;
    for (int most = head.y; over < most;) {
        int middle = (over + most) / 2;
        vec2 span = texelAt(head.x + 3 + 6 * middle).xy;
        if (sceneTime <= span.x || sceneTime < span.y) {
            most = middle;
        } else {
            over = middle + 1;
        }
    }
    int address = head.x + 6 * over;
    Place place = placeAt(address);
    if (over < head.y && sceneTime > texelAt(address + 3).x) {
        place = onTheWay(address, texelAt(address + 3));
    }
    int directory = int(texelAt(head.x).w);
    if (directory > 0) place = keyed(place, texelAt(directory));
    int passed = 0;
    for (int i = 0; i < head.z; i++) {
        passed += int(texelAt(switches + i / 4)[i % 4] <= sceneTime);
    }
    place.size *= float(1 - passed % 2);
    return place;
}

// Returns a continuous texture's coordinates, cast along the axis nearest to the triangle's normal at the anchor.
vec2 continuousUv(int instance, vec3 point, vec3 triangleNormal, vec3 offset, vec3 scale) {
    Place anchor = placeAt(int(texelAt(instance).w));
    vec3 resting = (placed(point, anchor) - offset) / scale;
    vec3 outward = placedNormal(triangleNormal, anchor);
    vec3 size = abs(outward) * vec3(1.0, 1.02, 1.01);
    vec3 way = 2.0 * step(0.0, outward) - 1.0;
    if (size.y >= max(size.x, size.z)) {
        return vec2(resting.x, way.y * resting.z);
    }
    return vec2(size.z >= size.x ? way.z * resting.x : -way.x * resting.z, -resting.y);
}
