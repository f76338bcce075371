in vec3 position;
in vec3 normal;
in vec2 uv;
in vec4 colour;

uniform sampler2D colourMap;
uniform vec4 baseColour;
uniform float roughness;
uniform float alphaCutoff;

out vec4 pixel;

void main() {
    vec4 albedo = baseColour * colour * texture(colourMap, uv);
#ifdef CUT_OUT
    if (albedo.a < alphaCutoff)
        discard;
#endif
    vec3 lit = shade(position, normalize(gl_FrontFacing ? normal : -normal), albedo.rgb, roughness);
    pixel = vec4(finish(throughMedium(lit, position)), 1.0);
}
