in vec3 position;

out vec4 pixel;

void main() {
    vec3 patches = texture(noiseMap, position.xz * 0.09).rgb - 0.5;
    vec3 normal = normalize(vec3(-0.5 * patches.g, 1.0, -0.5 * patches.b));
    float sunlight = sunlightAt(shadowPlaceOf(position, normal)) * causticsAt(position);
    vec3 lit = shade(position, normal, groundColour * (1.0 + 0.5 * patches.r), 1.0, sunlight);
    pixel = vec4(finish(throughMedium(lit, position)), 1.0);
}
