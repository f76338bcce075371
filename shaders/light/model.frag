in vec3 inSun;
in vec3 inShade;
in vec3 underBlack;
in vec3 shadowPlace;
in vec2 uv;
in vec4 water;

uniform sampler2D colourMap;

out vec4 pixel;

void main() {
    vec3 colour = inSun;
#ifdef SHADOWED
    colour = mix(inShade, inSun, sunlightAt(shadowPlace));
#endif
#ifdef TEXTURED
    colour = mix(underBlack, colour, texture(colourMap, uv).rgb / 0.58); // The vertices' grey, on the display.
#endif
    pixel = vec4(underWater(colour, water), 1.0);
}
