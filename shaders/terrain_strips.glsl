// Lays the roads' strips over the paint. They are worked out for each pixel from the roads' own lines, so they follow the
// drawn ground at every level of detail, and stay sharp at any spacing of the samples.

#include "strip_table.glsl"

uniform vec4 stripGrid; // its corner, cells per metre, and cells along a side

struct StripPoint {
    float inside; // the metres from the nearest edge
    vec2 place;   // across from 0 to 1, and along in metres
    vec2 ahead;
    float width;
    int strip;
};

// Returns the point of the first road's strip that holds a place, or else one that lies outside.
StripPoint stripAt(vec2 place) {
    StripPoint found = StripPoint(-1e9, vec2(0.0), vec2(0.0), 1.0, -1);
    vec2 cell = floor((place - stripGrid.xy) * stripGrid.z);
    if (any(lessThan(cell, vec2(0.0))) || any(greaterThanEqual(cell, stripGrid.ww))) {
        return found;
    }
    ivec2 list = ivec2(stripTexel(int(cell.y * stripGrid.w + cell.x)).xy);
    float nearest = 1e9;
    for (int at = list.x; at < list.x + 2 * list.y; at += 2) {
        vec4 ends = stripTexel(at);
        vec4 facts = stripTexel(at + 1);
        if (int(facts.w) != found.strip) {
            if (found.inside > 0.0) {
                break;
            }
            nearest = 1e9;
        }
        float span = distance(ends.xy, ends.zw);
        vec2 ahead = (ends.zw - ends.xy) / max(span, 1e-6);
        float along = dot(place - ends.xy, ahead);
        float within = clamp(along, 0.0, span);
        vec2 off = place - ends.xy - within * ahead;
        float away = length(off);
        if (away < nearest) {
            nearest = away;
            float halfWidth = mix(abs(facts.x), abs(facts.y), within / max(span, 1e-6));
            float inside = min(halfWidth - away, min(facts.x < 0.0 ? along : 1e9, facts.y < 0.0 ? span - along : 1e9));
            float right = sign(dot(off, vec2(-ahead.y, ahead.x))) * away;
            found = StripPoint(inside, vec2(0.5 + 0.5 * right / halfWidth, facts.z + along), ahead, 2.0 * halfWidth, int(facts.w));
        }
    }
    return found;
}

Cover withStrips(Cover paint, Spot spot) {
    StripPoint point = stripAt(spot.place.xz);
    vec2 right = vec2(-point.ahead.y, point.ahead.x);
    float pixel = abs(dot(right, spot.perPixelX.xz)) + abs(dot(right, spot.perPixelY.xz));
    float share = clamp(point.inside / clamp(pixel, 1e-4, 0.5 * point.width) + 0.5, 0.0, 1.0);
    if (share == 0.0) {
        return paint;
    }
    int index = point.strip % MOST_TEMPLATES < templateCount ? point.strip % MOST_TEMPLATES : 0;
    float repeats = templateRepeats[index];
    mat2 project = transpose(mat2(right / point.width, point.ahead * repeats));
    vec3 uv = vec3(clamp(point.place.x, 0.002, 0.998), point.place.y * repeats, index);
    vec2 alongX = project * spot.perPixelX.xz;
    vec2 alongY = project * spot.perPixelY.xz;
    vec3 colour = fromSrgb(textureGrad(templateColours, uv, alongX, alongY).rgb) * templateLooks[index].rgb;
    vec3 finish = textureGrad(templateNormals, uv, alongX, alongY).xyz;
    vec2 tilt = (2.0 * finish.x - 1.0) * right - (2.0 * finish.y - 1.0) * point.ahead;
    return Cover(mix(paint.colour, colour, share), mix(paint.tilt, vec3(tilt.x, 0.0, tilt.y), share),
        mix(paint.roughness, finish.z * templateLooks[index].a, share), paint.height);
}
