out vec3 ray;

// A square that covers the view, at the far plane.
void main() {
    gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0, 1.0, 1.0);
    ray = (clipToRay * gl_Position).xyz;
}
