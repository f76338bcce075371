in vec3 normal;
in vec2 uv;
in vec4 colour;

uniform sampler2D colourMap;
uniform vec4 baseColour;

out vec4 pixel;

void main() {
    vec3 lit = vec3(0.2 + 0.7 * max(dot(normalize(normal), vec3(0.0, 0.8, 0.6)), 0.0));
#ifdef COLOURED
    lit = sqrt(lit * baseColour.rgb * colour.rgb) * texture(colourMap, uv).rgb;
#endif
    pixel = vec4(lit, 1.0);
}
