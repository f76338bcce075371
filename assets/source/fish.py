"""props/fish.glb: a golden fish, 0.45 m long."""
import numpy as np

from export import export
from maths import Array, Values, X, Y, Z, curve, length, mix, rgb, rotation, smoothstep, stack, vec
from mesh import Material, Mesh, both_sides
from shapes import hull_grid, lathe, loft, texels

# z, half-width, top, bottom, height of the widest point.
SECTIONS = [(-0.15, 0, 0.012, -0.012, 0), (-0.125, 0.009, 0.018, -0.017, 0), (-0.04, 0.027, 0.055, -0.046, 0),
            (0.06, 0.039, 0.074, -0.064, 0), (0.15, 0.034, 0.057, -0.052, 0), (0.2, 0.021, 0.028, -0.031, -0.003),
            (0.22, 0.011, 0.009, -0.018, -0.005), (0.225, 0, -0.005, -0.005, -0.005)]
FINS = Material('fins', 0.4, double_sided=True)
EYES = Material('fish_eyes', 0.2)


def scales(points: Array) -> Array:
    _, y, z = np.moveaxis(points, -1, 0)
    flank = mix(rgb(0xFFE9A8), rgb(0xFFA722), smoothstep(-0.05, -0.005, y))
    colours = mix(flank, rgb(0xF2600F), smoothstep(0, 0.06, y))
    gill = z - 0.118 - 7 * y ** 2
    column = z / 0.016 - 0.7 * (1 - np.abs(np.cos(np.pi * (y / 0.022 + np.floor(z / 0.016) / 2))))
    rims = smoothstep(0.3, 0, column % 1) * (gill < -0.004)
    colours = mix(colours, rgb(0xFFDD70), 0.5 * rims)
    colours = mix(colours, rgb(0xC9480E), 0.8 * smoothstep(0.003, 0.001, np.abs(gill)) * (np.abs(y) < 0.045))
    smile = smoothstep(0.0028, 0.001, np.abs(y + 0.011 - 9 * (z - 0.215) ** 2)) * (z > 0.19)
    return mix(colours, rgb(0x7A2A10), smile)


def fin(root: Values, edge: Values, rays: int) -> Mesh:
    """A rayed sheet in the plane x = 0, between two curves of (y, z) points."""
    flat = np.linspace(curve(root, rays), curve(edge, rays), 3)
    ribs = 1 - 0.22 * (np.arange(rays) % 2)[:, None]
    colours = np.array([rgb(0xF2600F), rgb(0xFA7D1A), rgb(0xFFD066)])[:, None] * ribs
    return loft(stack(0, flat[..., 0], flat[..., 1]), X).painted(colours.reshape(-1, 3), FINS)


def fish(sides: int = 14) -> list[Mesh]:
    rings = vec(-0.15, -0.125, -0.085, -0.04, 0.01, 0.06, 0.11, 0.15, 0.18, 0.204, 0.22, 0.225)
    grid = hull_grid(SECTIONS, rings, sides)
    body = loft(grid).painted(np.ones(3), Material('scales', 0.3, scales(texels(grid, 256, 256))))
    tail = fin([(0.015, -0.125), (-0.015, -0.125)],
               [(0.082, -0.222), (0.05, -0.225), (0, -0.188), (-0.05, -0.225), (-0.082, -0.222)], 11)
    dorsal = fin([(0.06, 0.115), (0.06, 0.02), (0.025, -0.085)],
                 [(0.085, 0.09), (0.12, 0.04), (0.098, -0.035), (0.052, -0.105)], 9)
    anal = fin([(-0.045, -0.015), (-0.022, -0.085)], [(-0.085, -0.05), (-0.072, -0.085), (-0.04, -0.105)], 5)
    paired = fin([(0.008, 0), (-0.008, 0)], [(0.014, -0.07), (-0.012, -0.072), (-0.032, -0.045)], 5)
    eye = lathe([(0.0165, -0.004), (0.0145, 0.004), (0.0098, 0.0068), (0.0094, 0.007), (0, 0.0088)], 10, Y)
    eye = eye.painted(mix(rgb(0xFFFBEE), rgb(0x120C0A), 1.0 * (length(eye.points[:, ::2]) < 0.0096)), EYES)
    left = [paired.placed((0.034, -0.02, 0.1), rotation(Y, -32)),
            eye.placed((0.0265, 0.014, 0.168), rotation(Y, -15) @ rotation(Z, -78))]
    return [body, tail, dorsal, anal, *both_sides(left)]


def build() -> None:
    export('props/fish.glb', fish())
