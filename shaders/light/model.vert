uniform bool doubleSided;

// Each is ready for the display, under a mid-grey texel if there is a texture.
out vec3 inSun;
out vec3 inShade;
out vec3 underBlack;
out vec3 shadowPlace;
out vec2 uv;
out vec4 water; // Its colour, and the metres of it between here and an eye in the air; negative above it.

vec3 position;
vec3 normal;

// A triangle that crosses the waterline needs its water by the pixel.
vec3 seen(float texel, float sunlight) {
    Surface surface = Surface(texel * baseColour.rgb * meshColour.rgb, texel * shadeColour.rgb, roughness, metallic);
    vec3 lit = shadeSurface(position, normal, surface, sunlight);
#ifndef EMISSIVE_MAP
    lit += emissive.rgb;
#endif
    return finish(eye.y > waterHeight ? throughHaze(lit, distance(position, eye)) : throughMedium(lit, position));
}

void main() {
    skin(position, normal);
    if (doubleSided && dot(normal, normalize(eye - position)) < -0.25)
        normal = -normal;
    float texel = 1.0;
    uv = meshUv;
#ifdef TEXTURED
    texel = 0.3;
    underBlack = seen(0.0, 0.0);
#endif
    inSun = seen(texel, 1.0);
#ifdef SHADOWED
    inShade = seen(texel, 0.0);
    shadowPlace = shadowPlaceOf(position, normal);
#endif
    float wet = distance(position, eye) * (waterHeight - position.y) / (eye.y - min(position.y, waterHeight));
    water = vec4(finish(deepColour(0.4 * normalize(position - eye).y)), eye.y > waterHeight ? wet : 0.0);
}
