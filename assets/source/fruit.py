"""props/apple.glb is 8 cm across, and sprig.glb is a leafy twig 25 cm long on Y. Each is centred on its origin."""
import numpy as np

from export import export
from maths import X, Y, Z, curve, mix, noise, rgb, rotation, smoothstep, stack, vec
from mesh import Material, Mesh, placed_all
from plants import BARK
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


def build() -> None:
    export('props/apple.glb', [*apple(), leaf(0.035).placed(Y * 0.04, rotation(X, -20))])
    export('props/sprig.glb', sprig())
