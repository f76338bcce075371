uniform float height;

out vec3 position;

// A level square round the eye, wide enough to be lost in the haze.
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    position = vec3(eye.x + 900.0 * corner.x, height, eye.z + 900.0 * corner.y);
    gl_Position = worldToClip * vec4(position, 1.0);
}
