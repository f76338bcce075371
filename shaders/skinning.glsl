layout(location = 0) in vec3 meshPosition;
layout(location = 1) in vec3 meshNormal;
layout(location = 2) in vec2 meshUv;
layout(location = 3) in vec4 meshColour;
layout(location = 4) in uvec4 bindings;
layout(location = 5) in vec4 weights;
layout(location = 6) in uvec4 moreBindings;
layout(location = 7) in vec4 moreWeights;

uniform samplerBuffer bindingRows; // Three rows a matrix, from mesh to world. Plain uniforms promise room for only 64.
uniform int firstBinding;
uniform bool eightJoints;
uniform mat4 toClip;

mat3x4 rowsOf(uint binding) {
    int first = 3 * (firstBinding + int(binding));
    return mat3x4(texelFetch(bindingRows, first), texelFetch(bindingRows, first + 1), texelFetch(bindingRows, first + 2));
}

mat3x4 mixedRows(uvec4 four, vec4 shares) {
    return rowsOf(four.x) * shares.x + rowsOf(four.y) * shares.y + rowsOf(four.z) * shares.z + rowsOf(four.w) * shares.w;
}

// The vertex in world space. A mesh with no normals gives zero.
void skin(out vec3 position, out vec3 normal) {
    mat3x4 rows = mixedRows(bindings, weights);
    if (eightJoints)
        rows += mixedRows(moreBindings, moreWeights);
    position = vec4(meshPosition, 1.0) * rows;
    // Normals need the inverse transpose, which is the cofactors over the determinant. Only its sign matters here.
    mat3 cofactors = mat3(cross(rows[1].xyz, rows[2].xyz), cross(rows[2].xyz, rows[0].xyz), cross(rows[0].xyz, rows[1].xyz));
    normal = meshNormal * cofactors * (dot(cofactors[0], rows[0].xyz) < 0.0 ? -1.0 : 1.0);
    float largest = max(abs(normal.x), max(abs(normal.y), abs(normal.z)));
    normal = largest == 0.0 ? normal : normalize(normal / largest); // A tiny scale would underflow the length.
    gl_Position = toClip * vec4(position, 1.0);
}
