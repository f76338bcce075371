in vec3 position;

out vec4 pixel;

// What lies below is already drawn, through its share of water. This adds the surface's own light.
void main() {
    vec2 slope = texture(noiseMap, position.xz * vec2(0.11, 0.08) + time * vec2(0.014, 0.009)).gb +
                 texture(noiseMap, position.xz * vec2(0.23, 0.31) - time * vec2(0.021, 0.03)).gb - 1.0;
    vec3 normal = normalize(vec3(-0.33 * slope.x, 1.0, -0.33 * slope.y));
    vec3 ray = normalize(position - eye);
    float steepness = abs(dot(ray, normal));
    if (eye.y < waterHeight) {
        // From below the sky shows only through a window overhead; outside it the surface mirrors the deep.
        vec3 colour = mix(deepColour(0.45 + 0.7 * slope.x), horizonColour * 1.3, smoothstep(0.42, 0.8, steepness));
        pixel = vec4(finish(throughMedium(colour, position)), 1.0);
        return;
    }
    vec3 mirrored = reflect(ray, normal);
    float glint = pow(max(dot(mirrored, toSun), 1e-4), 350.0);
    float fresnel = 0.04 + 0.86 * pow(1.0 - min(steepness, 0.999), 4.5);
    vec3 colour = throughMedium(skyColour(abs(mirrored.y) + 0.06), position) + sunColour * 3.0 * glint;
    pixel = vec4(finish(colour), min(1.0, fresnel + 0.7 * glint));
}
