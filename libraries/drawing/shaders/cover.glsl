// Keeps a pixel or discards it whole, since a game's frame buffer may have only one sample.

void keepCover(float share, float rounding, int first) {
    if (share < rounding) {
        discard;
    }
}
