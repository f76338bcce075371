out vec3 inSun;
out vec3 inShade;
out vec3 shadowPlace;
out vec2 noisePlace;

void main() {
    const vec3 up = vec3(0.0, 1.0, 0.0);
    vec3 position = pointOfPlane();
    inSun = finish(throughMedium(shade(position, up, groundColour, 1.0, 1.0), position));
    inShade = finish(throughMedium(shade(position, up, groundColour, 1.0, 0.0), position));
    shadowPlace = shadowPlaceOf(position, up);
    noisePlace = height < waterHeight ? position.xz * 0.13 + time * vec2(0.021, 0.013) : position.xz * 0.09;
}
