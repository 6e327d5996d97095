// What makes plants look alive. Whoever includes it declares wind, flutters, shadeSpread, meshLeast and meshMost.
// A plant's chance is a number from 0 to 1 of its own.

// Returns how far the wind moves a point of the mesh. Gusts travel over the ground, and a tall plant swings slowly.
vec3 blownBy(vec3 point, vec3 root, float tallness, float chance) {
    float height = max(meshMost.y - meshLeast.y, 1e-6);
    float rise = clamp((point.y - meshLeast.y) / height, 0.0, 1.0);
    float metres = height * abs(tallness);
    float strength = length(wind.xy);
    vec2 way = wind.xy / max(strength, 1e-9);
    float own = 6.2832 * chance;
    float gust = sin(1.1 * wind.z - 0.13 * dot(root.xz, way) + 1.7 * sin(0.045 * dot(root.xz, vec2(way.y, -way.x))));
    float swing = 4.5 * inversesqrt(height) * wind.z + own;
    vec2 bend = way * (0.45 + 0.33 * gust + 0.2 * sin(swing)) + vec2(way.y, -way.x) * 0.12 * sin(1.37 * swing);
    vec3 moved = vec3(bend.x, 0.0, bend.y) * strength * metres * rise * rise;
    if (flutters) {
        float phase = dot(point, vec3(2.3, 1.9, 2.9)) + own;
        moved += sin(vec3(5.1, 6.7, 4.3) * wind.z + phase) * (0.6 + 0.4 * gust) * min(0.07 * strength * metres, 0.05) * sqrt(rise);
    }
    return moved;
}

// Returns the factor on a plant's colour. A lighter one is also yellower.
vec3 shadeBy(float chance) {
    return 1.0 + shadeSpread * (2.0 * fract(61.0 * chance) - 1.0) * vec3(1.3, 0.9, 0.6);
}
