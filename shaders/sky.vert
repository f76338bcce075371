out vec3 ray;

// One triangle that covers the view, at the far plane.
void main() {
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 1.0, 1.0);
    ray = (clipToRay * gl_Position).xyz;
}
