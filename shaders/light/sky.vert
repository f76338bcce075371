out vec3 above;
out vec3 below;
out float rise; // Above the far edge of the water.

// A grid that covers the view at the far plane, as a strip for each row.
void main() {
    vec2 place = vec2(gl_VertexID >> 1, gl_InstanceID + (gl_VertexID & 1)) / vec2(gridColumns, gridRows);
    gl_Position = vec4(2.0 * place - 1.0, 1.0, 1.0);
    vec3 direction = normalize((clipToRay * gl_Position).xyz);
    rise = direction.y + max(eye.y - waterHeight, 0.0) / 700.0;
    above = finish(skyToward(direction, 2.0));
    float depth = waterHeight - groundHeight;
    vec3 sand = finish(shade(vec3(0.0, groundHeight, 0.0), vec3(0.0, 1.0, 0.0), groundColour, 1.0, 1.0));
    vec4 water = vec4(finish(deepColour(0.4 * direction.y)), depth / max(-direction.y, 1e-3));
    below = eye.y > waterHeight && depth > 0.0 ? underWater(sand, water) : above;
}
