// Lamps that are rectangles, which shine evenly from their fronts.

uniform vec4 lampSides[MOST_LAMPS]; // from the middle to the right edge, and half the height; 0 for other lamps

uniform vec2 onRectangles;          // the point of each that its shadow maps look from, with sides from -1 to 1

bool isRectangle(int lamp) {
    return lampSides[lamp].w > 0.0;
}

// Returns the way from a rectangle's middle to its upper edge.
vec3 upwardsOn(int lamp) {
    return lampSides[lamp].w * normalize(cross(lampSides[lamp].xyz, lampCones[lamp].xyz));
}

// Returns the way from a lamp's middle to where its maps look from.
vec3 mapOrigin(int lamp) {
    return isRectangle(lamp) ? onRectangles.x * lampSides[lamp].xyz + onRectangles.y * upwardsOn(lamp) : vec3(0.0);
}

// Returns an edge's term in Lambert's formula for the light from a polygon.
float edgeTerm(vec3 from, vec3 to) {
    vec3 across = cross(from, to - from);
    float sine = length(across);
    float cosine = dot(from, to);
    // Drivers give the arc tangent of a small angle too coarsely.
    return across.z * (sine < 0.03 * cosine ? (1.0 - square(sine / cosine) / 3.0) / cosine : atan(sine, cosine) / max(sine, 1e-20));
}

// Returns the light that a lobe gathers from a rectangle with an intensity of 1. The matrix turns the lobe into a
// cosine about +Z, as in Heitz et al., "Real-Time Polygonal-Light Shading with Linearly Transformed Cosines", 2016.
float rectangleLight(int lamp, vec3 toLamp, mat3 toLobe) {
    vec3 right = lampSides[lamp].xyz;
    vec3 up = upwardsOn(lamp);
    if (dot(toLamp, lampCones[lamp].xyz) >= 0.0) {
        return 0.0;
    }
    vec3 leaves = vec3(0.0); // where the outline goes below the lobe's horizon, and where it comes back
    vec3 returns = vec3(0.0);
    float sum = 0.0;
    vec3 from = toLobe * (toLamp + right - up);
    for (int corner = 0; corner < 4; corner++) {
        vec3 to = toLobe * (toLamp + (corner == 0 || corner == 3 ? right : -right) + (corner < 2 ? up : -up));
        if (from.z > 0.0 && to.z > 0.0) {
            sum += edgeTerm(from, to);
        } else if (from.z > 0.0) {
            leaves = mix(from, to, from.z / (from.z - to.z));
            sum += edgeTerm(from, leaves);
        } else if (to.z > 0.0) {
            returns = mix(from, to, from.z / (from.z - to.z));
            sum += edgeTerm(returns, to);
        }
        from = to;
    }
    sum += leaves == returns ? 0.0 : edgeTerm(leaves, returns);
    return abs(sum) / (8.0 * length(right) * lampSides[lamp].w) * lampWindow(lamp, toLamp);
}

// Returns the matrix of a lobe about an axis. It has one width within the plane of the axis and the other direction, and
// one across that plane; 1 is a cosine's.
mat3 lobeAbout(vec3 axis, vec3 other, vec2 widths) {
    vec3 across = cross(axis, other);
    across = normalize(dot(across, across) > 1e-8 ? across : cross(axis, abs(axis.x) < 0.9 ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 1.0, 0.0)));
    return transpose(mat3(cross(across, axis) / widths.x, across / widths.y, axis));
}

mat3 diffuseLobe(vec3 normal) {
    return lobeAbout(normal, vec3(1.0, 0.0, 0.0), vec2(1.0));
}

// Returns the lobe that stands in for GGX. It is twice as wide as the facets are spread, and narrows across the plane
// of reflection at a grazing angle. The numbers are fitted to GGX's values.
mat3 glossyLobe(vec3 normal, vec3 toEye, float roughness) {
    float alpha = square(max(roughness, 0.03));
    float width = 2.0 * alpha / (1.0 + 0.53 * alpha);
    float seen = clamp(dot(normal, toEye), 0.02, 1.0);
    vec3 axis = normalize(mix(reflect(-toEye, normal), normal, alpha * alpha / (alpha * alpha + 0.6 * seen + 0.14)));
    return lobeAbout(axis, normal, width * vec2(1.0, mix(seen, 1.0, alpha)));
}
