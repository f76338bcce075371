layout(location = 0) in vec3 meshPosition;
layout(location = 1) in vec3 meshNormal;
layout(location = 2) in vec2 meshUv;
layout(location = 3) in vec4 meshColour;
layout(location = 4) in uvec4 bindings;
layout(location = 5) in vec4 weights;

uniform samplerBuffer bindingRows;
uniform mat4 toClip;

out vec3 normal;
out vec2 uv;
out vec4 colour;

mat3x4 rowsOf(uint binding) {
    int first = 3 * int(binding);
    return mat3x4(texelFetch(bindingRows, first), texelFetch(bindingRows, first + 1), texelFetch(bindingRows, first + 2));
}

void main() {
    mat3x4 rows = rowsOf(bindings.x) * weights.x + rowsOf(bindings.y) * weights.y + rowsOf(bindings.z) * weights.z +
                  rowsOf(bindings.w) * weights.w;
    normal = vec4(meshNormal, 0.0) * rows;
    uv = meshUv;
    colour = meshColour;
    gl_Position = toClip * vec4(vec4(meshPosition, 1.0) * rows, 1.0);
}
