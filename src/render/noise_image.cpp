#include "render/noise_image.h"

#include <complex>

namespace sinew {
namespace {

constexpr int side = 256;
constexpr int waveCount = 40;
constexpr int cellsAcross = 6;
constexpr float goldenAngle = 2.399963F; // Radians. Its multiples spread evenly round a circle.

// Evenly scattered over 0 to 1, with no pattern that the eye picks out.
float scatter(int index) {
    return static_cast<float>(std::fmod(0.6180339887 * index * (index + 7), 1.0));
}

// A height and its slopes for each texel: a sum of waves that each fit the tile a whole number of times.
std::vector<vec3> sumWaves() {
    std::vector<vec3> sums(side * side, vec3(0));
    for (int wave = 0; wave < waveCount; ++wave) {
        const float bearing = goldenAngle * static_cast<float>(wave);
        const float frequency = 1.5F * std::pow(14.0F, static_cast<float>(wave) / waveCount);
        const vec2 cycles = glm::round(frequency * vec2(std::cos(bearing), std::sin(bearing)));
        const float height = 0.16F / frequency;
        const std::complex<float> alongRow = std::polar(1.0F, 2 * pi * cycles.x / side);
        for (int y = 0; y < side; ++y) {
            std::complex<float> phase =
                std::polar(height, 2 * pi * (cycles.y * static_cast<float>(y) / side + scatter(wave)));
            for (int x = 0; x < side; ++x, phase *= alongRow)
                sums[y * side + x] += vec3(phase.imag(), 0.24F * phase.real() * cycles);
        }
    }
    return sums;
}

// Worley noise, for caustics: it is bright along the borders between cells. `uv` is 0 to 1 across the tile.
float caustics(vec2 uv) {
    const vec2 inCells = uv * static_cast<float>(cellsAcross);
    float nearest = 9;
    float second = 9;
    for (int around = 0; around < 9; ++around) {
        const glm::ivec2 cell = glm::ivec2(glm::floor(inCells)) + glm::ivec2(around % 3 - 1, around / 3 - 1);
        const glm::ivec2 inTile = (cell + 2 * cellsAcross) % cellsAcross;
        const int index = 2 * (inTile.y * cellsAcross + inTile.x);
        const float distance = glm::distance(inCells, vec2(cell) + vec2(scatter(index), scatter(index + 1)));
        second = std::min(second, std::max(nearest, distance));
        nearest = std::min(nearest, distance);
    }
    return 0.15F + 0.85F * std::exp(-6 * (second - nearest));
}

} // namespace

Image makeNoiseImage() {
    const std::vector<vec3> waves = sumWaves();
    Image image{side, side};
    for (int texel = 0; texel < side * side; ++texel) {
        const vec2 uv = vec2(texel % side, texel / side) / static_cast<float>(side);
        const vec2 warped = uv + 0.05F * vec2(waves[texel].x, waves[(texel + side * (side / 3)) % (side * side)].x);
        const vec4 value = glm::clamp(vec4(waves[texel] + 0.5F, caustics(warped)), 0.0F, 1.0F);
        for (int channel = 0; channel < 4; ++channel)
            image.pixels.push_back(static_cast<std::uint8_t>(std::lround(255 * value[channel])));
    }
    return image;
}

} // namespace sinew
