// Gives a texel of a colour map in linear light. Here the texture has decoded it already.

#define linearOf(texel) (texel)
