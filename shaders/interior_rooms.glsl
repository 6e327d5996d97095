// Casts a ray through one room (van Dongen, "Interior Mapping", 2008).

uniform bool interior;
uniform float cornerShade;
uniform float ceilingScale;
uniform float floorScale, floorFrames, floorFrameRate, floorScrollAcross, floorScrollDown;
uniform bool backAtlas;
uniform float backScale, backColumns, backRows, backPadding, backFrameRate, backScrollAcross, backScrollDown;
uniform bool sideAtlas;
uniform float sideScale, sideColumns, sideRows, sidePadding, sideFrameRate, sideScrollAcross, sideScrollDown;
uniform bool hasVariationImage;
uniform sampler2D variationImage;
uniform bool furniture;
uniform float furnitureColumns, furnitureRows, furnitureDepth;

// The wallpaper of one face of a room: which layer of the images it reads, and how.
struct Paper {
    float layer;
    float repeats;
    vec2 scroll;
    vec2 grid;
    float padding;
    float choice; // from 0 to 1
    float frameRate;
};

// Reads a face's texture. Mip levels come from the ray's own change on the one plane (Igehy, "Tracing Ray
// Differentials", 1999). The difference between neighbouring pixels would jump at every edge of a room, and leave a
// seam.
vec4 readPaper(Paper paper, Room room, float reach, vec3 inward) {
    vec3 across = inward.y == 0.0 ? rightOn(inward) : vec3(1.0, 0.0, 0.0);
    mat3x2 toUv = transpose(mat2x3(across, cross(across, inward)));
    vec3 dx = room.entryDx + reach * room.rayDx;
    vec3 dy = room.entryDy + reach * room.rayDy;
    vec3 slide = room.ray / dot(room.ray, inward);
    vec2 onFace = clamp(toUv * (room.entry - room.cell + reach * room.ray - 0.5) + 0.5, 0.0, 0.99999);
    vec2 uv = fract(onFace * paper.repeats + fract(paper.scroll * sceneTime));

    float pictures = paper.grid.x * paper.grid.y;
    float picture = floor(mod(floor(paper.choice * pictures) + floor(sceneTime * paper.frameRate) + 0.5, pictures));
    vec2 corner = vec2(floor(mod(picture + 0.5, paper.grid.x)), floor((picture + 0.5) / paper.grid.x));
    vec2 share = (1.0 - 2.0 * paper.padding) / paper.grid;
    vec2 uvDx = toUv * (dx - slide * dot(dx, inward)) * paper.repeats * share;
    vec2 uvDy = toUv * (dy - slide * dot(dy, inward)) * paper.repeats * share;
    // Keeps the filter off the neighbouring picture, and off the far edge of one that does not repeat.
    bool wraps = pictures == 1.0 && (paper.repeats > 1.0 || paper.scroll != vec2(0.0));
    vec2 margin = wraps ? vec2(0.0) : min(abs(uvDx) + abs(uvDy) + 0.5 / vec2(textureSize(colourLayers, 0).xy), 0.5 / paper.grid);
    vec2 low = corner / paper.grid;
    vec2 at = clamp(low + paper.padding / paper.grid + uv * share, low + margin, low + 1.0 / paper.grid - margin);
    return textureGrad(colourLayers, vec3(at, paper.layer), uvDx, uvDy);
}

Paper paperOn(Room room, vec3 inward) {
    vec2 choice = hasVariationImage ? roomPixel(room, variationImage, 1.0).rg * 0.999 : roomRandom(room, 2u).xy;
    if (inward.y < 0.0) {
        return Paper(0.0, ceilingScale, vec2(0.0), vec2(1.0), 0.0, 0.0, 0.0);
    } else if (inward.y > 0.0) {
        return Paper(1.0, floorScale, vec2(floorScrollAcross, floorScrollDown), vec2(floorFrames, 1.0), 0.0, 0.0, floorFrameRate);
    } else if (dot(inward, room.front) != 0.0) {
        return Paper(2.0, backScale, vec2(backScrollAcross, backScrollDown), backAtlas ? vec2(backColumns, backRows) : vec2(1.0),
            backAtlas ? backPadding : 0.0, choice.x, backFrameRate);
    }
    return Paper(3.0, sideScale, vec2(sideScrollAcross, sideScrollDown), sideAtlas ? vec2(sideColumns, sideRows) : vec2(1.0),
        sideAtlas ? sidePadding : 0.0, choice.y, sideFrameRate);
}

// Returns the room's colour under a lamp of 1.
vec3 roomSeen(Room room) {
    vec3 way = mix(vec3(-1.0), vec3(1.0), greaterThanEqual(room.ray, vec3(0.0)));
    room.ray = way * max(abs(room.ray), 1e-7 * length(room.ray));
    vec3 start = room.entry - room.cell;
    vec3 reaches = (max(way, 0.0) - clamp(start, 0.0, 1.0)) / room.ray;
    float reach = min(reaches.x, min(reaches.y, reaches.z));
    vec3 inward = -way * (reach == reaches.y ? vec3(0.0, 1.0, 0.0) : reach == reaches.x ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0));

    vec3 offCentre = 2.0 * (start + reach * room.ray - 0.5) * (1.0 - abs(inward));
    vec3 open = 1.0 - cornerShade * (0.35 * offCentre * offCentre + 0.45 * pow(abs(offCentre), vec3(12.0)));
    vec3 colour = readPaper(paperOn(room, inward), room, reach, inward).rgb * wallLight(inward) * open.x * open.y * open.z;

    float toFurniture = (0.5 - furnitureDepth - dot(start - 0.5, room.front)) / dot(room.ray, room.front);
    if (furniture && toFurniture > 0.0 && toFurniture < reach) {
        Paper paper = Paper(4.0, 1.0, vec2(0.0), vec2(furnitureColumns, furnitureRows), 0.0, roomRandom(room, 3u).x, 0.0);
        vec4 piece = readPaper(paper, room, toFurniture, room.front);
        colour = mix(colour, piece.rgb * wallLight(room.front), piece.a);
    }
    return colour;
}
