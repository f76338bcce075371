out vec2 noisePlace;
out vec3 ray;
out vec3 grazing; // The surface's colour seen along it, and seen through it from below.
out vec3 steep;

void main() {
    vec3 position = pointOfPlane();
    noisePlace = position.xz * vec2(0.15, 0.13) + time * vec2(0.014, 0.02);
    ray = normalize(position - eye);
    grazing = finish(throughMedium(eye.y < waterHeight ? deepColour(0.45) : skyColour(0.06 - ray.y), position));
    steep = eye.y < waterHeight ? finish(throughMedium(horizonColour * 1.3, position)) : grazing;
}
