// Sun, sky, water and haze, for every shader that draws the world.
// LIGHT is defined on a software renderer, which pays for every texture read, even in a branch not taken.
uniform sampler2DShadow shadowMap;
uniform sampler2D noiseMap; // Tiles. Red is a height, green and blue its slopes, and alpha a net of bright lines.

const vec3 sunColour = vec3(1.0, 0.9, 0.76) * 1.55;
const vec3 zenithColour = vec3(0.13, 0.33, 0.78);
const vec3 horizonColour = vec3(0.72, 0.84, 0.98);
const vec3 absorption = vec3(0.04, 0.016, 0.014); // By a metre of water.

vec3 skyColour(float rise) {
    float low = 1.0 - clamp(rise, 0.0, 1.0);
    return mix(zenithColour, horizonColour, low * low * low * low);
}

// The colour of endless water, looking along a ray that rises by this much.
vec3 deepColour(float rise) {
    return waterColour * (1.0 + 1.1 * rise + 0.7 * rise * abs(rise) + 0.7 * rise * rise);
}

// From -1 to 1 across the sun's view.
vec3 shadowPlaceOf(vec3 position, vec3 normal) {
    return (worldToShadow * vec4(position + normal * (1.6 * shadowTexel), 1.0)).xyz;
}

// `direction` is a unit vector, and `blur` a mipmap level.
vec3 skyToward(vec3 direction, float blur) {
    vec2 overhead = direction.xz / (max(direction.y, 0.0) + 0.12) * 0.07 + time * 0.0012;
    float cloud = textureLod(noiseMap, overhead, blur).r + 0.3 * textureLod(noiseMap, overhead * 3.7, 2.0 * blur).r;
    vec3 colour = skyColour(direction.y) + sunColour * 0.5 * pow(max(dot(direction, toSun), 1e-4), 90.0);
    colour = mix(colour, vec3(1.25), smoothstep(0.7, 1.0, cloud) * smoothstep(0.0, 0.14, direction.y));
    return eye.y < waterHeight ? deepColour(direction.y) : colour;
}

float sunlightAt(vec3 place) {
    float inside = shadowTexel == 0.0 ? 0.0 : clamp(7.0 - 7.0 * max(abs(place.x), abs(place.y)), 0.0, 1.0);
    place = min(place * 0.5 + 0.5, 1.0);
#ifdef LIGHT
    return mix(1.0, texture(shadowMap, place), inside);
#else
    vec2 spread = vec2(0.9, 0.4) / float(textureSize(shadowMap, 0).x);
    float lit = textureLod(shadowMap, place + vec3(spread, 0.0), 0.0) +
                textureLod(shadowMap, place - vec3(spread, 0.0), 0.0) +
                textureLod(shadowMap, place + vec3(-spread.y, spread.x, 0.0), 0.0) +
                textureLod(shadowMap, place - vec3(-spread.y, spread.x, 0.0), 0.0);
    return mix(1.0, lit / 4.0, inside);
#endif
}

// The moving net of light that the ripples focus on what lies below them; about 1 on average.
float causticsAt(vec3 position) {
    float depth = waterHeight - position.y;
    vec2 entry = (position.xz + toSun.xz * depth) * 0.13;
    float blur = max(0.0, log2(distance(position, eye) * 0.12));
    float net = textureLod(noiseMap, entry + time * vec2(0.021, 0.013), blur).a;
    net *= textureLod(noiseMap, entry.yx * 0.83 - time * vec2(0.016, 0.024), blur).a;
    return mix(1.0, 0.7 + 2.4 * net, clamp(depth, 0.0, 1.0));
}

// `sunlight` is the share of the sun that shadows and caustics let through.
vec3 shade(vec3 position, vec3 normal, vec3 albedo, float roughness, float sunlight) {
    vec3 toEye = normalize(eye - position);
    vec3 sun = sunColour * sunlight;
    vec3 ambient = mix(vec3(0.26, 0.25, 0.23), vec3(0.42, 0.5, 0.64), normal.y * 0.5 + 0.5);
    float depth = max(waterHeight - position.y, 0.0);
    vec3 remaining = 1.0 / (1.0 + absorption * depth);
    sun *= remaining;
    ambient = ambient * remaining + (waterColour + 0.1) * 0.6 * min(depth, 1.0);
    float facing = max(dot(normal, toSun), 0.0);
    float sharpness = 2.0 / max(roughness * roughness * roughness * roughness, 0.004);
    float glint = 0.005 * (sharpness + 6.0) * pow(max(dot(normal, normalize(toSun + toEye)), 1e-4), sharpness);
    float rim = 1.0 - clamp(dot(normal, toEye), 0.0, 1.0);
    return (albedo + glint) * sun * facing + (albedo + 0.3 * (1.0 - roughness) * rim * rim * rim) * ambient;
}

vec3 throughHaze(vec3 colour, float metres) {
    return mix(horizonColour, colour, exp(-0.0035 * metres));
}

// Adds the water and the haze that lie between a point and the eye.
vec3 throughMedium(vec3 colour, vec3 position) {
    vec3 ray = position - eye;
    float far = length(ray);
    float wetShare = clamp((waterHeight - min(position.y, eye.y)) / (abs(ray.y) + 1e-5), 0.0, 1.0);
    // Seen from the air, water is murkier: the ripples scatter what lies below.
    float wet = far * wetShare;
    vec3 clear = exp(eye.y > waterHeight ? -vec3(0.62, 0.34, 0.3) * wet : -vec3(0.066, 0.05, 0.046) * wet * wet / (wet + 16.0));
    colour = mix(deepColour(ray.y / far * (eye.y > waterHeight ? 0.4 : 1.0)), colour, clear);
    return throughHaze(colour, far * (1.0 - wetShare));
}

// A shoulder that keeps highlights from clipping, then the display's gamma.
vec3 finish(vec3 colour) {
    vec3 over = max(colour - 0.6, 0.0);
    vec3 mapped = max(min(colour, 0.6) + 0.4 * over / (0.4 + over), 1e-6);
#ifdef LIGHT
    return 1.14 * sqrt(mapped) - 0.14 * mapped;
#else
    return pow(mapped, vec3(1.0 / 2.2));
#endif
}

// A quick form of the water seen from the air, for finished colours. `water` is its colour and the metres of it.
vec3 underWater(vec3 colour, vec4 water) {
    vec3 clear = max(1.0 - max(water.a, 0.0) * vec3(0.17, 0.1, 0.09), 0.0);
    return mix(water.rgb, colour, clear * clear * clear);
}
