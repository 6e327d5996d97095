// Dresses a character by a mask on its second UV set. The uniforms are the attributes of ActorMaterial.

#include "material_surface.glsl"

uniform sampler2D maskMap;
uniform sampler2D diffuseMap;
uniform sampler2D cavityMap;
uniform sampler2D accessibilityMap;
uniform sampler2D logoMap;
uniform bool hasDiffuseMap;
uniform float cavityStrength;
uniform float accessibilityStrength;

uniform bool plain;
uniform vec3 plainColour;
uniform float plainMetallic;
uniform float plainRoughness;

uniform vec3 skinColour, redColour, greenColour, yellowColour, blueColour, magentaColour, cyanColour, whiteColour;
uniform bool redWorn, greenWorn, yellowWorn, blueWorn, magentaWorn, cyanWorn, whiteWorn;
uniform float skinRoughness;
uniform float skinSoftness;
uniform float clothRoughness;

uniform bool logo;
uniform vec3 logoColour, logoOutlineColour;
uniform float logoThickness, logoSoftness, logoOutline;
uniform float logoU, logoV, logoWidth, logoHeight;

out vec4 result;

// Returns the colour of the piece under this pixel, and as w whether it is worn.
vec4 piece() {
    bvec3 mask = greaterThan(textureLod(maskMap, secondUv, 0.0).rgb, vec3(0.5));
    vec4 withoutBlue = mask.g
        ? (mask.r ? vec4(yellowColour, yellowWorn) : vec4(greenColour, greenWorn))
        : (mask.r ? vec4(redColour, redWorn) : vec4(0.0));
    vec4 withBlue = mask.g
        ? (mask.r ? vec4(whiteColour, whiteWorn) : vec4(cyanColour, cyanWorn))
        : (mask.r ? vec4(magentaColour, magentaWorn) : vec4(blueColour, blueWorn));
    return mask.b ? withBlue : withoutBlue;
}

// Lays the logo over a colour. Its distance field runs from -1 outside to 1 inside (Green, "Improved Alpha-Tested
// Magnification", 2007).
vec3 withLogo(vec3 under) {
    vec2 place = (firstUv() - vec2(logoU, logoV)) / vec2(logoWidth, logoHeight) + 0.5;
    float field = 2.0 * texture(logoMap, place).r - 1.0;
    float blur = 0.5 * fwidth(field) + 0.5 * logoSoftness + 1e-4;
    // Where the field has run out, or outside its square, nothing may be drawn.
    float known = place == clamp(place, 0.0, 1.0) ? smoothstep(-1.0, -0.9, field) : 0.0;
    float inside = known * smoothstep(-blur, blur, field + logoThickness);
    float outlined = known * smoothstep(-blur, blur, field + logoThickness + logoOutline);
    return under * (1.0 - outlined) + logoOutlineColour * (outlined - inside) + logoColour * inside;
}

void main() {
    Surface surface = plainSurface(position, smoothNormal());
    vec2 uv = firstUv();
    vec4 worn = piece();
    bool isSkin = !plain && worn.w < 0.5;
    float softness = isSkin ? skinSoftness : 0.0;

    vec3 colour = plain ? plainColour : isSkin ? skinColour : worn.rgb;
    if (logo) {
        colour = withLogo(colour);
    }
    float grey = texture(diffuseMap, hasDiffuseMap ? uv : 24.0 * uv).g;
    colour *= hasDiffuseMap ? grey : plain || isSkin ? 1.0 : 0.72 + 0.3 * grey;
    float cavity = mix(1.0, texture(cavityMap, uv).g, cavityStrength * (1.0 - 0.6 * softness));
    float open = mix(1.0, texture(accessibilityMap, uv).g, accessibilityStrength);
    // Light that has passed through skin fills its creases, and the red of it travels furthest.
    vec3 crease = pow(vec3(max(open, 1e-4)), mix(vec3(0.6), vec3(0.0, 0.45, 0.55), softness));

    surface.baseColour = colour * tint.rgb * cavity * crease;
    surface.metallic = plain ? plainMetallic : 0.0;
    surface.roughness = plain ? plainRoughness : isSkin ? skinRoughness : clothRoughness;
    surface.occlusion = mix(open, 1.0, 0.5 * softness);
    surface.specular = cavity * mix(1.0, 0.7, softness);
    result = shade(surface);
}
