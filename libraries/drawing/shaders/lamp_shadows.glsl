// In a game, lamps cast no shadows.

float lampPastMeshes(int lamp, vec3 toLamp, vec3 normal) {
    return 1.0;
}
