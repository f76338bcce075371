out vec3 position;
out vec3 normal;
out vec2 uv;
out vec4 colour;

void main() {
    skin(position, normal);
    uv = meshUv;
    colour = meshColour;
}
