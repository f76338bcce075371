// How a model's material answers the light, by the pixel or by the vertex. It comes after lighting.glsl.
uniform vec4 baseColour;
uniform vec4 emissive;
uniform vec4 shadeColour; // A toon's second tone.
uniform vec4 toonEdge;    // In x and y, the cosines to the sun between which its tones blend.
uniform float roughness;
uniform float metallic;
uniform bool unlit;

struct Surface {
    vec3 albedo;
    vec3 shadeAlbedo;
    float roughness;
    float metallic;
};

// The sky, the ground and the sun as a metal mirrors them. Roughness blurs the horizon and spreads the sun.
vec3 mirrored(vec3 ray, float rough, float sunlight) {
    float blur = 0.03 + rough;
    float sharpness = 0.5 / max(rough * rough * rough * rough, 0.004);
    float sun = 0.06 * (sharpness + 2.0) * pow(max(dot(ray, toSun), 1e-4), sharpness);
    return mix(groundColour, mix(skyColour(ray.y), horizonColour, 0.5), smoothstep(-blur, blur, ray.y)) +
           sunColour * (sun * sunlight);
}

vec3 shadeSurface(vec3 position, vec3 normal, Surface surface, float sunlight) {
#ifdef TOON
#ifdef BY_VERTEX
    const float softening = 0.15; // A sharp edge would show the triangles.
#else
    const float softening = 0.001;
#endif
    float inSun = (dot(normal, toSun) - toonEdge.x + softening) / (toonEdge.y - toonEdge.x + 2.0 * softening);
    return mix(0.85 * surface.shadeAlbedo, surface.albedo, clamp(inSun, 0.0, 1.0) * min(sunlight, 1.0));
#else
    vec3 lit = shade(position, normal, surface.albedo, surface.roughness, sunlight);
#ifdef METAL
    // A wholly rough metal scatters light much as paint does.
    vec3 image = mirrored(reflect(normalize(position - eye), normal), surface.roughness, sunlight);
    lit = mix(lit, surface.albedo * image, surface.metallic * (1.0 - surface.roughness));
#endif
    return unlit ? mix(lit, surface.albedo, 0.6) : lit; // A little shading stays, so that a pose can still be read.
#endif
}
