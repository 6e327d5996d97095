// Makes one triangle over the whole viewport, infinitely far away.

out vec2 screen; // from -1 to 1

void main() {
    screen = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    gl_Position = vec4(screen, 0.0, 1.0);
}
