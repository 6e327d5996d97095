// Lays an aerial or colour image over the painted ground, from straight above.

uniform sampler2D overlayImage; // in sRGB, multiplied by its alpha
uniform float overlayOpacity;
uniform vec3 overlayAcross; // this and the next take the ground's x, z and 1 to the image
uniform vec3 overlayDown;

vec3 encodedAsSrgb(vec3 colour) {
    return mix(1.055 * pow(colour, vec3(1.0 / 2.4)) - 0.055, colour * 12.92, lessThan(colour, vec3(0.0031308)));
}

Cover overlaid(Cover paint, Spot spot) {
    mat2 project = transpose(mat2(overlayAcross.xy, overlayDown.xy));
    vec2 uv = project * spot.place.xz + vec2(overlayAcross.z, overlayDown.z);
    // The margin keeps an image that spans the terrain from flickering along the rim.
    if (overlayOpacity == 0.0 || any(greaterThan(abs(uv - 0.5), vec2(0.5001)))) {
        return paint;
    }
    vec4 image = textureGrad(overlayImage, uv, project * spot.perPixelX.xz, project * spot.perPixelY.xz);
    float share = image.a * overlayOpacity;
    // Blending in sRGB gives what an image editor and the exports show.
    vec3 colour = fromSrgb(encodedAsSrgb(paint.colour) * (1.0 - share) + image.rgb * overlayOpacity);
    // The paint's bumps fade with it, since they would not match the picture.
    return Cover(colour, paint.tilt * (1.0 - share), mix(paint.roughness, 0.9, share), paint.height);
}
