uniform float height;

// A level disc round the eye, as a strip for each ring. The rings widen until they are lost in the haze.
vec3 pointOfPlane() {
    int ring = gl_InstanceID + (gl_VertexID & 1);
    float bearing = float((gl_VertexID >> 1) % gridColumns) * 6.2831853 / float(gridColumns);
    float radius = 0.6 * (pow(1500.0, float(ring) / float(gridRows)) - 1.0);
    vec3 position = vec3(eye.x + radius * cos(bearing), height, eye.z + radius * sin(bearing));
    gl_Position = worldToClip * vec4(position, 1.0);
    return position;
}
