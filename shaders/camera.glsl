// Positions are relative to the camera, along the world's axes, in metres.

uniform mat4 toClip;
uniform mat3 toRay;          // from (x, y, 1) on the screen to the point one metre deep
uniform vec3 cameraPosition; // in the world; too coarse for geometry, good enough for noise
uniform float mirrorLevel;   // in a mirror image, the height below which nothing is drawn
uniform float focus;         // 0 in perspective; an orthographic view is everywhere as large as toRay is at this depth

// Returns the point that lies at a depth behind a place on the screen.
vec3 pointBehind(vec2 place, float depth) {
    return toRay * vec3(place * (focus > 0.0 ? focus : depth), depth);
}

// Returns the vector from one point behind a place to the one that lies a metre deeper.
vec3 rayBehind(vec2 place) {
    return toRay * vec3(focus > 0.0 ? vec2(0.0) : place, 1.0);
}

// Returns how many metres the picture spans from its bottom to its top.
float pictureHeight(float depth) {
    return 2.0 * length(toRay[1]) * (focus > 0.0 ? focus : depth);
}
