in vec3 above;
in vec3 below;
in float rise;

out vec4 pixel;

void main() {
    pixel = vec4(rise > 0.0 ? above : below, 1.0);
}
