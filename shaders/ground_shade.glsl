// The shadow that a terrain casts on other things, as GroundShade maps it.

uniform sampler2D groundShade;
uniform bool hasGroundShade;
uniform mat4 toGroundShade; // to cells, for heights too

float sunPastGround(vec3 position) {
    if (!hasGroundShade) {
        return 1.0;
    }
    vec3 place = (toGroundShade * vec4(position, 1.0)).xyz;
    vec2 uv = (place.xz + 0.5) / vec2(textureSize(groundShade, 0));
    bool over = all(lessThan(abs(uv - 0.5), vec2(0.5)));
    return over ? smoothstep(-0.35, 0.0, place.y - textureLod(groundShade, uv, 0.0).r) : 1.0;
}
