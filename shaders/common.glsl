// Comes before every other shader. World space throughout; colours are linear until `finish`.
layout(std140) uniform Frame {
    mat4 worldToClip;
    mat4 clipToRay;
    mat4 worldToShadow;
    vec3 eye;
    float time;
    vec3 toSun;
    float shadowTexel; // Metres; 0 with shadows off.
    vec3 waterColour;
    float waterHeight; // Far below everything where there is no water.
    vec3 groundColour;
    float groundHeight;
    vec2 viewportSize;
};
