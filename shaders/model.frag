in vec3 position;
in vec3 normal;
in vec2 uv;
in vec4 colour;

uniform sampler2D colourMap;
uniform vec4 baseColour;
uniform vec4 plainColour; // With the share of it that shows.
uniform float roughness;
uniform float alphaCutoff;
uniform float opacity;
uniform float lowest;
uniform bool blended;
uniform bool unlit;

out vec4 pixel;

void main() {
    // Decoded here, since a software renderer would decode every texel that it filters. The cubic is within 0.002.
    vec4 texel = texture(colourMap, uv);
    texel.rgb *= 0.0125 + texel.rgb * (0.6822 + 0.3053 * texel.rgb);
    vec4 albedo = baseColour * colour * texel;
    albedo.rgb = mix(albedo.rgb, plainColour.rgb, plainColour.a);
    vec3 facet = cross(normalize(dFdx(position)), normalize(dFdy(position)));
#ifdef CUT_OUT
    if (albedo.a < alphaCutoff || position.y < lowest)
        discard;
#endif
    vec3 outward = normalize(normal == vec3(0.0) ? facet : gl_FrontFacing ? normal : -normal);
    float sunlight = sunlightAt(shadowPlaceOf(position, outward));
#ifndef LIGHT
    sunlight *= causticsAt(position);
#endif
    vec3 lit = shade(position, outward, albedo.rgb, roughness, sunlight);
    if (unlit) // A little shading stays, so that a pose can still be read.
        lit = mix(lit, albedo.rgb, 0.6);
    pixel = vec4(finish(throughMedium(lit, position)), blended ? opacity * albedo.a : opacity);
}
