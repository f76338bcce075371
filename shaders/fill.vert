layout(location = 0) in vec3 position;
layout(location = 1) in vec4 cornerColour;

out vec4 colour;

void main() {
    colour = cornerColour;
    gl_Position = worldToClip * vec4(position, 1.0);
}
