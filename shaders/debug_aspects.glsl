// The colours of the debug views. They go to the screen as they are.

// These are numbered in the order of the class DebugViews.
const int FACES = 0;
const int EDGES = 1;
const int NORMALS = 2;
const int TANGENTS = 3;
const int FIRST_UV = 4;
const int SECOND_UV = 5;
const int GRID_COORDINATES = 6;

uniform int aspect;

// Shows U in red and V in green, with eight squares a repeat in blue.
vec3 uvColour(vec2 uv) {
    vec2 square = floor(8.0 * uv);
    return vec3(fract(uv), 0.4 * mod(square.x + square.y, 2.0));
}

vec3 aspectColour(vec3 position, vec3 normal, vec3 tangent, vec2 firstUv, vec2 secondUv, vec3 cell) {
    switch (aspect) {
        case FACES: return vec3(0.2 + 0.16 * abs(dot(normal, normalize(position))));
        case EDGES: return vec3(0.9);
        case NORMALS: return 0.5 + 0.5 * normal;
        case TANGENTS: return 0.5 + 0.5 * tangent;
        case FIRST_UV: return uvColour(firstUv);
        case SECOND_UV: return uvColour(secondUv);
        default: return cell;
    }
}
