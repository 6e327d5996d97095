// The one lighting function. Every material fills a Surface and calls shade. In SURFACE_PASS, VOXEL_PASS and
// MARK_PASS shade stores the surface for a later pass, so a material needs no code for those.

#include "camera.glsl"
#include "environment.glsl"
#include "brdf.glsl"
#ifdef LAYERS
#include "brdf_layers.glsl"
#endif
#include "shadows.glsl"
#include "lamps.glsl"
#include "packing.glsl"

struct Surface {
    vec3 position;
    vec3 normal;
    vec3 smoothNormal; // before any normal map
    vec3 baseColour;
    float metallic;
    float roughness;
    vec3 emissive;
    float sunVisibility; // past the ground; the shadows of meshes are added here
    float occlusion;     // the share of the indirect light that reaches it
    float specular;      // multiplies what a non-metal mirrors
#ifdef TRANSLUCENT
    float translucency;  // the share of the diffuse light that leaves on the far side
#endif
#ifdef LAYERS
    Layers layers;       // these take the place of specular
#endif
};

// Returns a white, matt surface. A material starts from this and sets what it knows.
Surface plainSurface(vec3 position, vec3 normal) {
    return Surface(position, normal, normal, vec3(1.0), 0.0, 1.0, vec3(0.0), sunPastGround(position), 1.0, 1.0
#ifdef TRANSLUCENT
        , 0.0
#endif
#ifdef LAYERS
        , Layers(vec3(0.04), 1.0, 0.0, vec3(0.0), 0.0, 0.0, 0.0, normal)
#endif
    );
}

uniform float sceneTime; // in seconds
uniform float sunShare; // 0 where the sun gives no direct light

#include "lighting_store.glsl"
#include "lighting_gathered.glsl"

#if !defined(SURFACE_PASS) && !defined(VOXEL_PASS) && !defined(MARK_PASS)
uniform vec2 lightShares; // of direct and of indirect light, for views that show one of them
uniform bool isPlain;     // shows every surface in white

#ifdef LAYERS
LayeredResponse layered; // set by shade
#endif

#ifdef TRANSLUCENT
vec3 shiningThrough; // set by shade: the share of the light from behind that leaves towards the eye

// Returns 1 or -1 for the side of a surface on which a light acts, and 0 if it has no effect.
float litSide(Surface surface, vec3 toLight) {
    return dot(surface.normal, toLight) > 0.0 ? 1.0 : -sign(surface.translucency);
}
#else
float litSide(Surface surface, vec3 toLight) {
    return dot(surface.normal, toLight) > 0.0 ? 1.0 : 0.0;
}
#endif

vec3 reflected(Surface surface, Response response, vec3 toLight) {
#ifdef TRANSLUCENT
    if (dot(surface.normal, toLight) < 0.0) {
        return -shiningThrough * dot(surface.normal, toLight);
    }
#endif
    vec3 halfway = normalize(response.toEye + toLight + 1e-6);
    // Bumps on the far side of a shape must not catch the light.
    float facing = max(dot(surface.normal, toLight), 0.0) * smoothstep(-0.04, 0.04, dot(surface.smoothNormal, toLight));
    vec3 glint = highlight(surface.normal, response.toEye, toLight, halfway, surface.roughness)
        * mix(response.headOn, vec3(response.grazing), fresnel(vec3(0.0), dot(response.toEye, halfway))) * response.scattering;
    vec3 light = (response.diffuse + min(glint, 8.0)) * facing;
#ifdef LAYERS
    light = underDirect(light, surface.normal, toLight, surface.layers, layered) * step(0.0, dot(surface.smoothNormal, toLight) + 0.04);
#endif
    return light;
}

#ifdef RECTANGLES
// Returns what a surface reflects of a rectangle with an intensity of 1.
vec3 fromRectangle(int lamp, vec3 toLamp, Surface surface, Response response, ivec2 pixel) {
    if (lampWindow(lamp, toLamp) == 0.0) {
        return vec3(0.0);
    }
    float diffuse = rectangleLight(lamp, toLamp, diffuseLobe(surface.normal));
    vec3 light = vec3(0.0);
    if (diffuse > 0.0) {
        light = response.diffuse * diffuse
            + response.mirrored * rectangleLight(lamp, toLamp, glossyLobe(surface.normal, response.toEye, surface.roughness));
#ifdef LAYERS
        float inCoat = rectangleLight(lamp, toLamp, glossyLobe(surface.layers.coatNormal, response.toEye, surface.layers.coatRoughness));
        light = underIndirect(light, vec3(diffuse), vec3(inCoat), surface.layers, layered);
#endif
    }
    float side = 1.0;
#ifdef TRANSLUCENT
    light += shiningThrough * rectangleLight(lamp, toLamp, diffuseLobe(-surface.normal));
    side = sign(dot(surface.smoothNormal, toLamp));
#endif
    // Where the shadow's origin is near or below the surface's horizon, the surface would shadow itself from the part above.
    float reach = lampLights[lamp].w;
    float risen = smoothstep(0.0, 0.25 * reach, side * dot(surface.smoothNormal, toLamp + mapOrigin(lamp)));
    return light * mix(1.0, lampPastMeshes(lamp, toLamp, side * surface.smoothNormal) * tracedShadow(pixel, int(lampShadows[lamp].z)), risen);
}
#endif

vec3 directLight(Surface surface, Response response, ivec2 pixel) {
    vec3 light = vec3(0.0);
    float sun = sunShare * surface.sunVisibility * tracedShadow(pixel, 0);
    float side = litSide(surface, sunDirection);
    if (sun > 0.0 && side != 0.0 && sunLight != vec3(0.0)) {
        light = reflected(surface, response, sunDirection) * sunLight * sun * sunPastMeshes(surface.position, side * surface.smoothNormal);
    }
#ifdef LAMPS
    for (int i = 0; i < lampCount; i++) {
        vec3 toLamp = lampPlaces[i].xyz - surface.position;
#ifdef RECTANGLES
        if (isRectangle(i)) {
            light += lampLights[i].rgb * fromRectangle(i, toLamp, surface, response, pixel);
            continue;
        }
#endif
        side = litSide(surface, toLamp);
        float strength = side != 0.0 ? lampStrength(i, toLamp, 0.0) : 0.0;
        if (strength > 0.0) {
            strength *= lampPastMeshes(i, toLamp, side * surface.smoothNormal) * tracedShadow(pixel, int(lampShadows[i].z));
        }
        if (strength > 0.0) {
            light += reflected(surface, response, normalize(toLamp)) * lampLights[i].rgb * strength;
        }
    }
#endif
    return light;
}

vec3 indirectLight(Surface surface, Response response, ivec2 pixel) {
    vec4 diffuse;
    vec4 glossy;
    voxelLightAt(surface, response.bounce, pixel, diffuse, glossy);
    if (diffuse.a > 0.0) {
        diffuse.rgb += diffuse.a * ambientLight(surface.normal);
    }
    vec3 mirrored = glossy.rgb;
    if (glossy.a > 0.0) {
        mirrored += glossy.a * surroundings(response.bounce, response.blur);
    }
    vec3 light = response.diffuse * diffuse.rgb + response.mirrored * mirrored;
#ifdef TRANSLUCENT
    light += shiningThrough * mix(diffuse.rgb, ambientLight(-surface.normal), diffuse.a);
#endif
#ifdef LAYERS
    vec3 inCoat = glossy.rgb + glossy.a * surroundings(layered.coat.bounce, layered.coat.blur);
    light = underIndirect(light, diffuse.rgb, inCoat, surface.layers, layered);
#endif
    return light;
}

// Returns the linear light that reaches the camera, and as alpha the share of it that ambient occlusion may take.
vec4 shade(Surface surface) {
    if (isPlain) {
        surface.baseColour = vec3(1.0);
        surface.metallic = 0.0;
        surface.emissive = vec3(0.0);
    }
    vec3 toEye = -normalize(surface.position);
#ifdef LAYERS
    layered = layeredResponse(toEye, surface.normal, surface.baseColour, surface.metallic, surface.roughness, surface.layers);
    Response response = layered.base;
    surface.emissive *= 1.0 - layered.coated;
    // What shows through has the haze in front of it already.
    vec3 hazed = 1.0 - layered.through;
#else
    Response response = responseOf(toEye, surface.normal, surface.baseColour, surface.metallic, surface.roughness, surface.specular);
    const float hazed = 1.0;
#endif
#ifdef TRANSLUCENT
    shiningThrough = response.diffuse * surface.translucency;
    response.diffuse -= shiningThrough;
#endif
    ivec2 pixel = gatheredPixel(surface);
    vec3 direct = (directLight(surface, response, pixel) + surface.emissive) * lightShares.x;
    vec3 indirect = indirectLight(surface, response, pixel) * surface.occlusion * lightShares.y;

    vec3 light = direct + indirect;
    float clear = 1.0;
    // Nearer than this, haze would take less than a ten-thousandth.
    if (length(surface.position) * haze.x > 0.004) {
        clear = clearness(surface.position);
        light = light * clear + hazeLight(-toEye, clear) * hazed * lightShares.y;
    }
    float unfogged = pastFog(surface.position);
    light = mix(fogColour * hazed * lightShares.y, light, unfogged);
    clear *= unfogged;
    return vec4(min(light, 6e4), clear * dot(indirect, vec3(1.0)) / max(dot(light, vec3(1.0)), 1e-6));
}
#endif
