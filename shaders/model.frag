in vec3 position;
in vec3 normal;
in vec2 uv;
in vec4 colour;

uniform sampler2D colourMap;
uniform sampler2D emissiveMap;
uniform sampler2D shadeMap;
uniform sampler2D normalMap;
uniform sampler2D surfaceMap;
uniform mat3x2 emissiveUv; // Each from the vertices' coordinates to its map's.
uniform mat3x2 shadeUv;
uniform mat3x2 normalUv;
uniform mat3x2 surfaceUv;
uniform vec4 plainColour; // With the share of it that shows.
uniform float normalScale;
uniform float alphaCutoff;
uniform float opacity;
uniform float lowest;
uniform bool blended;

out vec4 pixel;

vec4 linearTexel(sampler2D map, vec2 place) {
    vec4 texel = texture(map, place);
#ifdef LIGHT
    // Decoded here, since a software renderer would decode every texel that it filters. The cubic is within 0.002.
    texel.rgb *= 0.0125 + texel.rgb * (0.6822 + 0.3053 * texel.rgb);
#endif
    return texel;
}

// The tangents come from how the map's coordinates run across the triangle. Its green points up the image, against v.
vec3 bumped(vec3 front) {
    vec2 place = normalUv * vec3(uv, 1.0);
    vec2 dx = dFdx(place), dy = dFdy(place);
    float winding = sign(dx.x * dy.y - dy.x * dx.y);
    vec3 alongU = (dFdx(position) * dy.y - dFdy(position) * dx.y) * winding;
    vec3 alongV = (dFdy(position) * dx.x - dFdx(position) * dy.x) * winding;
    vec3 bump = (texture(normalMap, place).xyz * 2.0 - 1.0) * vec3(normalScale, normalScale, 1.0);
    alongU -= front * dot(alongU, front);
    if (dot(alongU, alongU) < 1e-36)
        return front;
    vec3 tangent = normalize(alongU);
    vec3 bitangent = cross(front, tangent);
    bitangent *= dot(bitangent, alongV) > 0.0 ? -1.0 : 1.0;
    return normalize(mat3(tangent, bitangent, front) * bump);
}

void main() {
    vec4 texel = linearTexel(colourMap, uv);
    vec4 albedo = baseColour * colour * texel;
    Surface surface = Surface(albedo.rgb, shadeColour.rgb, roughness, metallic);
    vec3 glow = emissive.rgb;
    vec3 facet = cross(normalize(dFdx(position)), normalize(dFdy(position)));
    float side = gl_FrontFacing ? 1.0 : -1.0;
    vec3 outward = normalize(normal == vec3(0.0) ? facet : side * normal);
    vec3 shading = outward;
#ifdef EMISSIVE_MAP
    glow *= linearTexel(emissiveMap, emissiveUv * vec3(uv, 1.0)).rgb;
#endif
#if defined(SHADE_MAP)
    surface.shadeAlbedo *= texture(shadeMap, shadeUv * vec3(uv, 1.0)).rgb;
#elif defined(LIGHT)
    surface.shadeAlbedo *= texel.rgb;
#endif
#ifdef NORMAL_MAP
    shading = side * bumped(side * outward);
#endif
#ifdef SURFACE_MAP
    vec2 factors = texture(surfaceMap, surfaceUv * vec3(uv, 1.0)).gb;
    surface.roughness *= factors.x;
    surface.metallic *= factors.y;
#endif
#ifdef CUT_OUT
    if (albedo.a < alphaCutoff || position.y < lowest)
        discard;
#endif
    surface.albedo = mix(surface.albedo, plainColour.rgb, plainColour.a);
    float sunlight = sunlightAt(shadowPlaceOf(position, outward));
#ifndef LIGHT
    sunlight *= causticsAt(position);
#endif
    vec3 lit = shadeSurface(position, shading, surface, sunlight) + glow;
    pixel = vec4(finish(throughMedium(lit, position)), blended ? opacity * albedo.a : opacity);
}
