in vec3 ray;

out vec4 pixel;

void main() {
    pixel = vec4(finish(skyToward(normalize(ray), 0.0)), 1.0);
}
