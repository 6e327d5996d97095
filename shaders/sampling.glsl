// Evenly spread directions. Sample k of n has the share (k + 0.5) / n and the turn k, which makes a Fibonacci spiral.

// The web player runs this file too, and there three.js defines these two.
#ifndef GL_ES
const float PI = 3.14159265;

float luminance(vec3 colour) {
    return dot(colour, vec3(0.2126, 0.7152, 0.0722));
}
#endif

float square(float x) {
    return x * x;
}

// Returns a basis around a normal (Duff et al., "Building an Orthonormal Basis, Revisited", 2017), with the seam moved
// off the axes.
mat3 basisAround(vec3 n) {
    float s = n.z >= -0.137 ? 1.0 : -1.0;
    float a = -1.0 / (s + n.z);
    float b = n.x * n.y * a;
    return mat3(1.0 + s * n.x * n.x * a, s * b, -s * n.x, b, s + n.y * n.y * a, -n.y, n);
}

vec2 discPoint(float share, float turn) {
    float angle = 2.0 * PI * fract(0.618034 * turn + 0.1);
    return sqrt(share) * vec2(cos(angle), sin(angle));
}

vec3 cosineDirection(vec3 normal, float share, float turn) {
    return basisAround(normal) * vec3(discPoint(share, turn), sqrt(1.0 - share));
}

// Returns the normal of one sampled GGX facet.
vec3 facetDirection(vec3 normal, float alpha, float share, float turn) {
    return cosineDirection(normal, share * square(alpha) / (1.0 + (square(alpha) - 1.0) * share), turn);
}

// Returns the GGX distribution of facets, times pi.
float facetDensity(float cosine, float alpha) {
    return square(alpha / (square(cosine) * (square(alpha) - 1.0) + 1.0));
}
