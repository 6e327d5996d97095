// What every material adds to three.js's lighting: the sun's cascades, the light of the environment, and haze.

#include "environment.glsl"
#include "brdf_layers.glsl"

uniform float sunShare;
uniform bool showsDistance;

// Returns the way from the camera to the pixel, in the world's axes.
vec3 fromEye() {
    return -vViewPosition * mat3(viewMatrix);
}

#if defined(USE_SHADOWMAP) && NUM_DIR_LIGHT_SHADOWS > 0
#define SHADOW_OF(i) getShadow(directionalShadowMap[i], directionalLightShadows[i].shadowMapSize, 1.0, \
    directionalLightShadows[i].shadowBias, 1.0, vDirectionalShadowCoord[i])

// Returns 1 well within a shadow map, and 0 at its edge.
float within(vec4 place) {
    vec2 offCentre = abs(place.xy - 0.5);
    return 1.0 - smoothstep(0.42, 0.49, max(offCentre.x, offCentre.y));
}
#endif

float sunVisibility() {
#if defined(USE_SHADOWMAP) && NUM_DIR_LIGHT_SHADOWS > 0
    float near = within(vDirectionalShadowCoord[0]);
    float middle = (1.0 - near) * within(vDirectionalShadowCoord[1]);
    float far = 1.0 - near - middle;
    return (near > 0.0 ? near * SHADOW_OF(0) : 0.0) + (middle > 0.0 ? middle * SHADOW_OF(1) : 0.0) + (far > 0.0 ? far * SHADOW_OF(2) : 0.0);
#else
    return 1.0;
#endif
}

// Under a roof, a share of the sky's light stands in for the light that bounces in.
vec3 skyVisibility() {
#if defined(USE_SHADOWMAP) && NUM_DIR_LIGHT_SHADOWS > 3
    return mix(vec3(0.3, 0.235, 0.165), vec3(1.0), SHADOW_OF(3));
#else
    return vec3(1.0);
#endif
}

// These two take a normal along the camera's axes.
Response responseAt(vec3 viewNormal, vec3 colour, float metallic, float rough, vec3 glaze, float grazing) {
    return responseOf(-normalize(fromEye()), viewNormal * mat3(viewMatrix), colour, metallic, rough, glaze, grazing);
}

vec3 diffuseLight(vec3 viewNormal) {
    return skyVisibility() * ambientLight(viewNormal * mat3(viewMatrix));
}

vec3 mirroredLight(Response response) {
    return skyVisibility() * surroundings(response.bounce, response.blur);
}

vec3 throughHaze(vec3 light) {
    float clear = clearness(fromEye());
    return mix(fogColour, light * clear + hazeLight(normalize(fromEye()), clear), pastFog(fromEye()));
}

// Returns the distance from the camera in two bytes, as view.js reads it.
vec4 distanceAsColour() {
    float steps = 8.0 * log2(1.0 + vViewPosition.z);
    return vec4(floor(steps) / 255.0, fract(steps), 0.0, 1.0);
}
