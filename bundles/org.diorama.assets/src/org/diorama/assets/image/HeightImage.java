package org.diorama.assets.image;

/** The brightness of an image as it is stored, from 0 to 1 and top row first. It keeps more than 8 bits. */
public record HeightImage(int width, int height, float[] levels) {}
