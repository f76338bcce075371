noperspective in vec2 place;
flat in float span;
flat in vec2 radii;
flat in vec4 colour;

uniform float opacity;

out vec4 pixel;

void main() {
    float away = length(vec2(place.x - clamp(place.x, 0.0, span), place.y));
    float cover = clamp(radii.x + 0.5 - away, 0.0, 1.0) * (radii.y > 0.0 ? clamp(away + 0.5 - radii.y, 0.0, 1.0) : 1.0);
    pixel = vec4(colour.rgb, colour.a * cover * opacity);
}
