// Works out how much of a lamp reaches a point, from 0 to 1.

uniform sampler2DArrayShadow lampMaps;
uniform float lampMapZoom; // leaves each face a rim for the filter

float lampPastMeshes(int lamp, vec3 toLamp, vec3 normal) {
    if (lampShadows[lamp].x < 0.0) {
        return 1.0;
    }
#ifdef RECTANGLES
    toLamp += mapOrigin(lamp);
#endif
    vec3 way = normal * (3.0 * length(toLamp) / float(textureSize(lampMaps, 0).x)) - toLamp;
    vec3 size = abs(way);
    int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
    vec3 turned = axis == 0 ? way.yzx : axis == 1 ? way.zxy : way;
    float near = lampShadows[lamp].y;
    float far = near + lampPlaces[lamp].w;
    float depth = far / (far - near) * (1.0 - near / abs(turned.z));
    vec3 place = vec3(0.5 + 0.5 * lampMapZoom * turned.xy / abs(turned.z), depth);
    return filteredShadow(lampMaps, place, lampShadows[lamp].x + float(2 * axis) + step(turned.z, 0.0));
}
