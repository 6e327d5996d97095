// Turns a card to the viewer for each instance, and chooses its pictures.

#include "camera.glsl"
#include "instances.glsl"
#include "impostor.glsl"

layout(location = 0) in vec3 corner;

uniform float translucency;
uniform vec3 middle;
uniform vec2 extent; // the radius and half the height of the upright cylinder that holds the mesh
uniform vec4 viewer; // in the object's own space: a point, or with a w of 0 the way to it

out CardPoint { CARD_POINT(out) };

// Gives the axes of the view from a direction, and returns half its width and height.
vec2 frameAxes(vec3 way, out vec3 right, out vec3 up) {
    float level = length(way.xz);
    right = level < 1e-4 ? vec3(1.0, 0.0, 0.0) : vec3(way.z, 0.0, -way.x) / level;
    up = cross(way, right);
    return vec2(extent.x, extent.y * level + extent.x * abs(way.y));
}

vec2 placeInFrame(vec3 point, vec2 frame) {
    vec2 place = frame * 2.0 / (FRAMES - 1.0) - 1.0;
    float y = 1.0 - abs(place.x) - abs(place.y);
    place += min(y, 0.0) * sign(place);
    vec3 right;
    vec3 up;
    vec2 size = frameAxes(normalize(vec3(place.x, y, place.y)), right, up);
    return vec2(dot(point, right), dot(point, up)) / size;
}

void main() {
    int index;
    Place place = findInstance(index);
    vec3 toViewer = viewer.xyz - viewer.w * (turned(middle * place.scale, place.turn) + place.move);
    vec3 way = unit(turned(toViewer, vec4(-place.turn.xyz, place.turn.w)) / place.scale);
    vec3 right;
    vec3 up;
    vec2 size = frameAxes(way, right, up) * corner.xy;
    vec3 point = right * size.x + up * size.y;

    vec3 folded = way / (abs(way.x) + abs(way.y) + abs(way.z));
    vec2 spot = folded.y >= 0.0 ? folded.xz : (1.0 - abs(folded.zx)) * (2.0 * step(0.0, folded.xz) - 1.0);
    spot = (0.5 + 0.5 * spot) * (FRAMES - 1.0);
    vec2 first = min(floor(spot), FRAMES - 2.0);
    vec2 rest = spot - first;
    // A square is cut along the diagonal that runs level around the mesh, so a level view blends only level pictures.
    bool isFlipped = (2.0 * first.x < FRAMES - 2.0) == (2.0 * first.y < FRAMES - 2.0);
    rest.x = isFlipped ? 1.0 - rest.x : rest.x;
    vec3 steps = vec3(0.0, rest.x > rest.y ? 1.0 : 0.0, 1.0);
    columns = first.x + (isFlipped ? 1.0 - steps : steps);
    rows = first.y + vec3(0.0, 1.0 - steps.y, 1.0);
    // Sharpening the weights spares most cards a picture or two.
    vec3 shares = vec3(1.0 - max(rest.x, rest.y), abs(rest.x - rest.y), min(rest.x, rest.y));
    shares = max(shares - 0.55 * max(shares.x, max(shares.y, shares.z)), 0.0);
    weights = shares / (shares.x + shares.y + shares.z);
#ifdef SILHOUETTE
    columns = round(spot).xxx;
    rows = round(spot).yyy;
    weights = vec3(1.0, 0.0, 0.0);
    across = down = vec3(0.0);
#endif
    for (int i = 0; i < PICTURES; i++) {
        vec2 inFrame = placeInFrame(point, vec2(columns[i], rows[i]));
        across[i] = inFrame.x;
        down[i] = inFrame.y;
    }

#ifdef SILHOUETTE
    // The card shadows all of the mesh that lies behind it. Leaves also shadow some that lie before the middle.
    point += way * (translucency > 0.0 ? 0.12 * min(extent.x, extent.y) : 0.0);
#endif
    position = placed(middle + point, place);
    turn = place.turn;
    shading = vec4(shadeOf(place), chanceOf(place));
    depth = mat3(toWorld) * turned(way * place.scale, place.turn) * length(extent);
    gl_Position = index < 0 ? NOWHERE : toClip * vec4(position, 1.0);
    gl_ClipDistance[0] = position.y - mirrorLevel;
}
