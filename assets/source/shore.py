"""props/shore.glb: the bay round the jetty, in the jetty's space."""
import numpy as np
from numpy.random import Generator

from export import export
from maths import Array, Values, Y, bell, mix, noise, profile, rgb, rotation, smoothstep, stack, turns, vec
from mesh import Mesh, placed_all
from plants import broadleaf, foliage, pine
from rock import boulder
from shapes import loft

SEABED = -4.5
# Metres inland of the line where the beach is level with the deck, height, and colour.
STRATA = [(-8, SEABED, 0x66805E), (-6, -3.5, 0x7F9068), (-3.6, -1.5, 0xB5A87A), (-2.2, -0.75, 0xBFA878),
          (-1.6, -0.52, 0xDFC894), (0, -0.06, 0xEBD8A6), (0.6, -0.02, 0xEBD8A6), (1.7, 0.12, 0xE2CC96),
          (1.95, 0.3, 0x7FA046), (3, 0.7, 0x86AE4A), (5.5, 1.1, 0x7FAA48), (9, 1.6, 0x74A346), (14, 2.4, 0x80AC4A),
          (21, 3.8, 0x6E9E48), (30, 5.8, 0x7CA852), (41, 7.5, 0x6C9C54), (54, 5, 0x6C9C54), (70, SEABED, 0x6C9C54)]


def ground(x: Values, inland: Values) -> Array:
    """The point at x that lies a distance inland."""
    away = smoothstep(1.5, 9, np.abs(x))
    z = -8.5 + 24 * smoothstep(5, 58, np.abs(x)) + away * 0.7 * np.sin(x * 0.42 + 1) - inland
    z -= 0.35 * np.sin(x * 1.1) * smoothstep(0.6, 1.7, inland)
    height = profile([row[:2] for row in STRATA], inland)[..., 0]
    height = height * (1 + 0.9 * smoothstep(2, 12, inland) * noise(stack(x / 17, z / 17, 0.4)) * (height > 0))
    return stack(x, SEABED + (height - SEABED) * smoothstep(76, 56, np.abs(x)), z)


def mainland() -> Mesh:
    x = 76 * np.sinh(np.linspace(-2.7, 2.7, 57)) / np.sinh(2.7)
    inland = vec(*(row[0] for row in STRATA))[:, None]
    grid = ground(x, inland)
    colours = np.array([rgb(row[2]) for row in STRATA])[:, None] * (1 + 0.2 * noise(grid * 0.3))[..., None]
    path = bell(grid * (1, 0, 1), stack(0.02 * inland ** 2, 0, -11), (1.1, 1, 7))
    return loft(grid, Y).painted(mix(colours, rgb(0xD9C08A), smoothstep(0.2, 0.6, path)).reshape(-1, 3))


def island(bearing: float, distance: float, width: float, height: float) -> Mesh:
    """A hazy hill, long side toward the origin; the bearing is in degrees from +Z toward +X."""
    outline = [(1.08, -0.1), (0.97, 0.03), (0.76, 0.33), (0.54, 0.74), (0.28, 0.96), (0, 1)]
    radius, level = np.array(outline).T[..., None]
    grid = stack(radius * np.sin(turns(18)), level, 0.45 * radius * np.cos(turns(18)))
    lumps = noise(grid * (2.1, 0, 2.1) + bearing * 0.173)
    grid *= stack(width, height * (1 + 0.6 * lumps), width)
    grid[0, :, 1] = SEABED
    land = mix(rgb(0xC9C08C), mix(rgb(0x3F7D50), rgb(0x86B058), 0.5 + lumps), smoothstep(-0.1, 0.06, level))
    hazed = mix(land, rgb(0x8FBBD2), 0.36 * smoothstep(50, 125, distance))
    return loft(grid, Y).painted(hazed.reshape(-1, 3)).placed((0, 0, distance)).placed(0, rotation(Y, bearing))


def planted(parts: list[Mesh], x: float, inland: float, size: Values, chance: Generator) -> list[Mesh]:
    return placed_all(parts, ground(vec(x), vec(inland))[0], rotation(Y, chance.uniform(0, 360)) * size)


def build() -> None:
    chance = np.random.default_rng(7)
    parts = [mainland(), *(island(*hill) for hill in [
        (-8, 104, 32, 12), (20, 76, 13, 4.5), (42, 104, 36, 16), (-42, 92, 28, 9), (-76, 100, 40, 17),
        (82, 100, 38, 13), (122, 98, 44, 20), (-124, 98, 44, 18), (162, 102, 42, 24), (-162, 100, 42, 20)])]
    for x, inland in [(-5.5, 5), (6.5, 6), (-14, 5.5), (16, 5), (-26, 6), (29, 7)]:
        parts += planted(broadleaf(chance), x, inland, chance.uniform(1, 1.35), chance)
    for x, inland in [(-9.5, 9), (-2.5, 13), (11, 10), (13.5, 14), (-18, 11), (-21, 8), (21, 9), (24, 13), (-33, 8),
                      (-37, 12), (36, 8), (41, 11), (-46, 7), (48, 7), (3, 19), (-12, 18)]:
        parts += planted(pine(chance), x, inland, chance.uniform(1.05, 1.6), chance)
    for x, inland in [(-3, 3), (3.4, 3.2), (9.5, 3.4), (-9.5, 3.2)]:
        parts += planted([foliage(vec(0, 0.3, 0), 0.8, rgb(0x5C9A3E))], x, inland, chance.uniform(0.8, 1.2), chance)
    rocks = [(-3.6, -1.2, 0.8), (-4.7, -0.9, 0.45), (4.4, -0.4, 0.6), (8.5, -1.7, 1.15), (10, -1, 0.6),
             (-11, -1.4, 1.3), (19, -1.5, 1.5), (-21, -1.5, 1.4)]
    for seed, (x, inland, size) in enumerate(rocks):
        parts += planted([boulder(seed, 96, 14, 0.28)], x, inland, size * vec(1.25, 0.85, 1), chance)
    export('props/shore.glb', parts)
