in vec3 position;
in vec3 normal;
in vec2 uv;
in vec4 colour;

uniform sampler2D colourMap;
uniform vec4 baseColour;
uniform float roughness;
uniform float alphaCutoff;
uniform float opacity;
uniform float lowest;

out vec4 pixel;

void main() {
    // Decoded here, since a software renderer would decode every texel that it filters. The cubic is within 0.002.
    vec4 texel = texture(colourMap, uv);
    texel.rgb *= 0.0125 + texel.rgb * (0.6822 + 0.3053 * texel.rgb);
    vec4 albedo = baseColour * colour * texel;
#ifdef CUT_OUT
    if (albedo.a < alphaCutoff || position.y < lowest)
        discard;
#endif
    vec3 outward = normalize(gl_FrontFacing ? normal : -normal);
    float sunlight = sunlightAt(position, outward);
#ifndef LIGHT
    sunlight *= causticsAt(position);
#endif
    vec3 lit = shade(position, outward, albedo.rgb, roughness, sunlight);
    pixel = vec4(finish(throughMedium(lit, position)), opacity);
}
