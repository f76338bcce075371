in vec3 inSun;
in vec3 inShade;
in vec3 underBlack;
in vec3 shadowPlace;
in vec2 uv;
in vec4 water;

uniform sampler2D colourMap;
uniform sampler2D emissiveMap;
uniform mat3x2 emissiveUv;
uniform vec4 emissive;

out vec4 pixel;

void main() {
    vec3 colour = inSun;
#ifdef SHADOWED
    colour = mix(inShade, inSun, sunlightAt(shadowPlace));
#endif
#ifdef TEXTURED
    colour = mix(underBlack, colour, texture(colourMap, uv).rgb / 0.58); // The vertices' grey, on the display.
#endif
#ifdef EMISSIVE_MAP
    vec3 glow = texture(emissiveMap, emissiveUv * vec3(uv, 1.0)).rgb;
    glow = finish(emissive.rgb * glow * glow); // Squares are nearly linear light.
    colour = sqrt(colour * colour + glow * glow);
#endif
    pixel = vec4(underWater(colour, water), 1.0);
}
