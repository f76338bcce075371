"""props/apple.glb is 8 cm across, and sprig.glb is a leafy twig 25 cm long on Y. Each is centred on its origin.

sapling.glb stands on +Z, and its lowest bough ends 1 m above the origin, for an apple to hang from.
"""
import numpy as np

from export import export
from maths import X, Y, Z, curve, mix, noise, rgb, rotation, smoothstep, stack, vec
from mesh import Material, Mesh, placed_all
from plants import BARK, foliage
from shapes import lathe, loft, tube

PEEL = Material('peel', 0.35)
LEAF = Material('leaf', 0.6, double_sided=True)


def leaf(size: float) -> Mesh:
    """Along +Z from its stalk, folded at the midrib and drooping at the tip."""
    t, across = np.linspace(0, 1, 7)[:, None], vec(-1, 0, 1)
    width = 0.27 * np.sin(np.pi * t ** 0.85)
    blade = loft(size * stack(width * across, 0.4 * width * np.abs(across) - 0.2 * t ** 2, t), Y)
    return blade.painted(mix(rgb(0x8DBB4A), rgb(0x4C9238), np.tile(np.abs(across), len(t))), LEAF)


def apple() -> list[Mesh]:
    outline = curve([(0, -0.031), (0.014, -0.037), (0.031, -0.024), (0.04, 0.004), (0.034, 0.028), (0.017, 0.037),
                     (0, 0.028)], 15)
    peel = lathe(outline, 18)
    ripeness = smoothstep(-0.05, -0.005, peel.points @ vec(0.6, 0.6, 0.3) + 0.015 * noise(peel.points * (90, 15, 90)))
    stalk = tube([(0, 0.027, 0), (0.001, 0.04, 0), (0.005, 0.05, 0)], [0.0015, 0.0017, 0.0024], 5, Z)
    return [peel.painted(mix(rgb(0xD9C04A), rgb(0xCC2F26), ripeness), PEEL), stalk.painted(BARK)]


def sprig() -> list[Mesh]:
    twig = curve([(0.008, -0.125, 0), (-0.006, -0.04, 0.004), (0.005, 0.03, -0.004), (0, 0.085, 0)], 12)
    parts = [tube(twig, np.append(np.linspace(0.006, 0.003, 11), 0), 6, Z).painted(BARK)]
    for index, node in enumerate(twig[2:]):
        spiral = rotation(Y, 137.5 * index) @ rotation(X, -20 - 5 * index)
        parts.append(leaf(0.095 - 0.004 * index).placed(node, spiral))
    for node, heading in ((twig[3], 30), (twig[5], 170), (twig[7], 280)):
        tilt = rotation(Y, heading) @ rotation(X, -50)
        parts += placed_all(placed_all(apple(), -Y * 0.05), node, 0.6 * tilt)
    return parts


def sapling() -> list[Mesh]:
    trunk = curve([(0, -0.03, 0.7), (0.01, 0.45, 0.72), (-0.01, 0.9, 0.68), (0, 1.3, 0.74)], 10)
    bough = curve([(0, 0.75, 0.69), (0.01, 1.03, 0.46), (0, 1.11, 0.22), (0, 1.07, 0.05), (0, 0.995, 0)], 14)
    parts = [tube(trunk, np.linspace(0.042, 0.018, 10), 7, Z).painted(BARK),
             tube(bough, np.linspace(0.016, 0.003, 14), 6, X).painted(BARK)]
    for index, node in enumerate(bough[3:12]):
        parts.append(leaf(0.11).placed(node, rotation(Y, 180 + 65 * (-1) ** index) @ rotation(X, -25)))
    clumps = [((0, 1.42, 0.75), 0.23), ((0.16, 1.25, 0.86), 0.17), ((-0.16, 1.26, 0.8), 0.17), ((0, 1.32, 0.6), 0.14)]
    return parts + [foliage(vec(*centre), radius, rgb(0x6FA843)) for centre, radius in clumps]


def build() -> None:
    export('props/apple.glb', [*apple(), leaf(0.035).placed(Y * 0.04, rotation(X, -20))])
    export('props/sprig.glb', sprig())
    export('props/sapling.glb', sapling())
