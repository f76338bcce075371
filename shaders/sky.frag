in vec3 ray;

out vec4 pixel;

void main() {
    vec3 direction = normalize(ray);
    vec2 overhead = direction.xz / (max(direction.y, 0.0) + 0.12) * 0.07 + time * 0.0012;
    float cloud = texture(noiseMap, overhead).r + 0.3 * texture(noiseMap, overhead * 3.7).r;
    vec3 colour = skyColour(direction.y) + sunColour * 0.5 * pow(max(dot(direction, toSun), 1e-4), 90.0);
    colour = mix(colour, vec3(1.25), smoothstep(0.7, 1.0, cloud) * smoothstep(0.0, 0.14, direction.y));
    pixel = vec4(finish(eye.y < waterHeight ? deepColour(direction.y) : colour), 1.0);
}
