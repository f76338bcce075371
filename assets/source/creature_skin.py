"""The plesiosaur's markings: a banded, spotted moss back over a cream belly."""
import numpy as np

from maths import Array, Values, length, mix, rgb, smoothstep

MOSS = rgb(0x6F8F36)
FOREST = rgb(0x3C5C2A)
LIME = rgb(0xA9B54A)
CREAM = rgb(0xF6E9C0)
AMBER = rgb(0xE39A3B)
GUM = rgb(0xD9736F)
THROAT = rgb(0x702A35)
ROUGHNESS = 0.42


def spots(points: Array, radii: Array, tries: int, seed: int) -> Array:
    """Coverage of round spots scattered over a grid of texel positions, each as large as radii is at its centre."""
    chance = np.random.default_rng(seed)
    flat, sizes = points.reshape(-1, 3), radii.ravel()
    cover = np.zeros(len(flat))
    taken = np.array([[0, 99.0, 0, 0]])
    # Large spots go down first and smaller ones fill the gaps.
    for index, scale in zip(chance.choice(np.flatnonzero(sizes > 0.005), tries), np.geomspace(1.25, 0.4, tries)):
        centre, radius = flat[index], sizes[index] * scale
        if np.all(length(taken[:, :3] - centre) > (taken[:, 3] + radius) * 1.75):
            taken = np.vstack([taken, (*centre, radius)])
            near = np.flatnonzero(np.abs(flat[:, 2] - centre[2]) < radius * 1.5)
            distance = length((flat[near] - centre) * (1, 1, 0.8)) / radius
            cover[near] = np.maximum(cover[near], smoothstep(1.1, 0.88, distance))
    return cover.reshape(radii.shape)


def hide(points: Array, rise: Array, bands: Values, spotted: Array) -> Array:
    """Colour by rise, which runs from -1 under the belly to 1 along the back."""
    z = points[..., 2]
    edge = rise + 0.3 + 0.045 * np.sin(11 * z) + 0.025 * np.sin(26 * z + 1)
    back = mix(mix(LIME, MOSS, smoothstep(-0.05, 0.5, edge)), FOREST, 0.45 * smoothstep(0.6, 1, rise))
    back = mix(mix(back, FOREST, 0.85 * np.asarray(bands)), rgb(0xE9DE8E), 0.92 * spotted)
    belly = mix(CREAM, rgb(0xEDCB82), smoothstep(-0.3, 0, edge))
    return mix(belly, back, smoothstep(-0.018, 0.018, edge))


def saddles(points: Array, rise: Array) -> Array:
    """Bands across the back that taper down the flanks and crowd together along the neck and tail."""
    z = points[..., 2]
    wave = np.cos(2 * np.pi * (z / 0.40 - 0.9 * np.tanh(z / 1.3)) + 1.6 * rise + 0.22 * np.sin(15 * rise + 3 * z))
    return smoothstep(-0.07, 0.07, wave - 1.0 + 1.35 * (rise - 0.02))
