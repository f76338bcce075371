in vec3 inSun;
in vec3 inShade;
in vec3 shadowPlace;
in vec2 noisePlace;

out vec4 pixel;

// The sunlight is dappled by caustics on a seabed, and by bumps on land.
void main() {
    vec4 noise = texture(noiseMap, noisePlace);
    float dapple = groundHeight < waterHeight ? 0.75 + 0.7 * noise.a : 0.7 + 0.6 * noise.r;
    pixel = vec4(mix(inShade, inSun, sunlightAt(shadowPlace) * dapple), 1.0);
}
