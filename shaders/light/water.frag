in vec2 noisePlace;
in vec3 ray;
in vec3 grazing;
in vec3 steep;

out vec4 pixel;

void main() {
    vec2 slope = texture(noiseMap, noisePlace).gb - 0.5;
    float steepness = abs(ray.y - 0.45 * dot(ray.xz, slope));
    float flatness = (1.0 - steepness) * (1.0 - steepness);
    pixel = vec4(mix(grazing, steep, clamp(1.8 * steepness - 0.5, 0.0, 1.0)),
                 eye.y < waterHeight ? 1.0 : 0.05 + 0.14 * slope.x + 0.8 * flatness * flatness);
}
