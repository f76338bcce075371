layout(location = 0) in vec3 from;
layout(location = 1) in vec3 to;
layout(location = 2) in vec4 strokeColour;
layout(location = 3) in vec2 strokeRadii; // Outer and inner, in pixels of a view 720 high.

noperspective out vec2 place; // Pixels along the stroke and across it.
flat out float span;
flat out vec2 radii;
flat out vec4 colour;

// Moves an end that is behind the near plane onto it.
vec4 clipped(vec4 end, vec4 other) {
    float inside = end.z + end.w;
    return inside < 0.0 ? mix(end, other, min(1.0, 1.001 * inside / (inside - other.z - other.w))) : end;
}

// A core context has no wide lines, so each stroke is a quad round a capsule.
void main() {
    vec4 start = worldToClip * vec4(from, 1.0);
    vec4 end = worldToClip * vec4(to, 1.0);
    vec4 ends[2] = vec4[](clipped(start, end), clipped(end, start));
    vec2 line = (ends[1].xy / ends[1].w - ends[0].xy / ends[0].w) * viewportSize / 2.0;
    span = length(line);
    radii = strokeRadii * max(viewportSize.y / 720.0, 0.7);
    colour = strokeColour;

    int atEnd = gl_VertexID >> 1;
    vec2 corner = (vec2(atEnd, gl_VertexID & 1) * 2.0 - 1.0) * (radii.x + 1.0);
    vec2 along = span > 0.01 ? line / span : vec2(1.0, 0.0);
    place = corner + vec2(span * float(atEnd), 0.0);
    gl_Position = ends[atEnd];
    gl_Position.xy += (along * corner.x + vec2(-along.y, along.x) * corner.y) * 2.0 / viewportSize * gl_Position.w;
}
