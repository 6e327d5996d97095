// The outside of an interior-mapped building: wall, window mask, glass and roof.

uniform bool outsideWall;
uniform vec3 wallColour;
uniform bool wallLocked;
uniform float wallScale;
uniform float detailScale;
uniform float detailDepth;
uniform float wallRoughness;
uniform float wallEmission;
uniform bool specularMap;
uniform float specularMultiplier;
uniform vec3 roofColour;
uniform float windowRoughness;
uniform float glassDiffuse;
uniform float glassScale;
uniform float glassDepth;
uniform float reflection;
uniform bool hasReflectionImage;
uniform sampler2D reflectionImage;

// The layers are the detail normal, glass normal, specular.
uniform sampler2DArray dataLayers;

struct Facade {
    vec3 colour;
    vec3 glow;
    vec3 wallNormal;
    vec3 glassNormal;
    float specular;
    float window;
};

Facade facadeOf(Room room) {
    vec3 size = abs(room.outward);
    vec3 facing = sign(room.outward) * (size.x > size.z ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0));
    mat3x2 toUv = transpose(mat2x3(rightOn(facing), vec3(0.0, -1.0, 0.0)));
    vec2 meshDx = dFdx(firstUv());
    vec2 meshDy = dFdy(firstUv());
    vec2 uv = wallScale * (wallLocked ? toUv * room.entry : firstUv());
    vec2 dx = wallScale * (wallLocked ? toUv * room.entryDx : meshDx);
    vec2 dy = wallScale * (wallLocked ? toUv * room.entryDy : meshDy);
    if (size.y > max(size.x, size.z)) {
        return Facade(roofColour, vec3(0.0), smoothNormal(), smoothNormal(), 1.0, 0.0);
    }
    mat3 frame = wallLocked ? mat3(normalize(room.axes * rightOn(facing)), normalize(room.axes[1]), smoothNormal()) : tangentFrame();

    vec4 wall = textureGrad(baseMap, uv, dx, dy);
    vec3 bump = textureGrad(normalMap, uv, dx, dy).xyz * 2.0 - 1.0;
    vec2 detail = textureGrad(dataLayers, vec3(uv * detailScale, 0.0), dx * detailScale, dy * detailScale).xy * 2.0 - 1.0;
    vec2 pane = uv * glassScale + roomRandom(room, 4u).xy;
    vec2 wobble = textureGrad(dataLayers, vec3(pane, 1.0), dx * glassScale, dy * glassScale).xy * 2.0 - 1.0;

    Facade facade;
    facade.colour = wall.rgb * wallColour;
    facade.glow = textureGrad(colourLayers, vec3(uv, 5.0), dx, dy).rgb * wallEmission;
    facade.wallNormal = normalize(frame * vec3(bump.xy + detail * detailDepth, max(bump.z, 0.05)));
    facade.glassNormal = normalize(frame * vec3(wobble * glassDepth, 1.0));
    facade.specular = !outsideWall ? 1.0 : specularMultiplier * (specularMap ? textureGrad(dataLayers, vec3(uv, 2.0), dx, dy).r : 1.0);
    facade.window = outsideWall ? 1.0 - wall.a : 1.0;
    return facade;
}

// Returns the light that the glass mirrors. The faces of the image are laid out as OpenGL's cube maps are.
vec3 mirroredLight(vec3 way) {
    if (!hasReflectionImage) {
        return surroundings(way, windowRoughness);
    }
    vec3 size = abs(way);
    vec3 face = size.x >= max(size.y, size.z) ? vec3(vec2(-way.z * sign(way.x), -way.y) / size.x, way.x > 0.0 ? 0.0 : 1.0)
        : size.y >= size.z ? vec3(vec2(way.x, way.z * sign(way.y)) / size.y, way.y > 0.0 ? 2.0 : 3.0)
        : vec3(vec2(way.x * sign(way.z), -way.y) / size.z, way.z > 0.0 ? 4.0 : 5.0);
    float edge = 0.5 / float(textureSize(reflectionImage, 0).y);
    vec2 uv = clamp(0.5 + 0.5 * face.xy, edge, 1.0 - edge);
    return textureLod(reflectionImage, vec2((face.z + uv.x) / 6.0, uv.y), 0.0).rgb;
}
