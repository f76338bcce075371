#ifdef CUT_OUT
in vec3 position;
in vec2 uv;
in vec4 colour;

uniform sampler2D colourMap;
uniform vec4 baseColour;
uniform float alphaCutoff;
uniform float lowest;
#endif

void main() {
#ifdef CUT_OUT
    if (baseColour.a * colour.a * texture(colourMap, uv).a < alphaCutoff || position.y < lowest)
        discard;
#endif
}
