"""props/sawhorse.glb carries a log along X, cut.glb hangs from the top of that log, and saw.glb points along +Z.

crosscut_saw.glb lies along Z, with its origin at the middle of the blade's back and an upright handle at each end.
"""
import numpy as np

from export import export
from maths import X, Z, mix, noise, rgb, rotation, stack
from mesh import Material, Mesh, placed_all, smooth_mesh
from shapes import lathe, tube
from woodwork import IRON, IRON_COLOUR, board

RADIUS = 0.11
HEIGHT = 0.82
STEEL = Material('steel', 0.35, double_sided=True)
ALONG_X = rotation(Z, 90)


def log() -> list[Mesh]:
    bark = lathe([(RADIUS, along) for along in np.linspace(-0.75, 0.55, 20)], 28)
    furrows = noise(bark.points * (60, 4, 60))
    parts = [bark.painted(mix(rgb(0x7A5636), rgb(0xB08A5E), 0.5 + furrows))]
    for along, outward in ((-0.75, -1), (0.55, 1)):
        radii = np.linspace(RADIUS, 0, 9)
        end = lathe([(radius, along) for radius in radii], 28, (0, outward, 0))
        rings = np.cos(np.hypot(end.points[:, 0], end.points[:, 2]) * 8 * np.pi / RADIUS)
        parts.append(end.painted(mix(rgb(0xD9B47C), rgb(0xF0D9A8), 0.5 + 0.5 * rings)))
    return [part.placed((0, HEIGHT, 0), ALONG_X) for part in parts]


def sawhorse() -> list[Mesh]:
    wood = rgb(0xC9A36E)
    legs = [board((0.045, 1.0, 0.06), wood, index)
            .placed((x + 0.023 * lean, 0.44, -0.045 * lean), rotation(X, 27 * lean))
            for index, (x, lean) in enumerate((x, lean) for x in (0.02, 0.6) for lean in (-1, 1))]
    return [*legs, board((0.72, 0.05, 0.05), wood * 0.9, 5).placed((0.31, 0.53, 0))]


def saw() -> list[Mesh]:
    along = np.linspace(0.03, 0.66, 61)
    teeth = stack(0, -0.052 - 0.009 * (np.arange(61) % 2), along)
    back = stack(0, 0.06 - 0.075 * along, along)
    blade = smooth_mesh(np.vstack([teeth, back]), [(i, i + 1, i + 62, i + 61) for i in range(60)], X)
    loop = [(0, 0.055, 0.06), (0, 0.062, 0.01), (0, 0.04, -0.004), (0, -0.04, -0.004), (0, -0.058, 0.01),
            (0, -0.045, 0.06), (0, 0.055, 0.065)]
    return [blade.painted(rgb(0xC5CCD3), STEEL), tube(loop, 0.014, 8, X).painted(rgb(0xB5442C))]


def crosscut_saw() -> list[Mesh]:
    reach, count = 0.65, 81
    along = np.linspace(-reach, reach, count)
    teeth = stack(0, -0.14 + 0.06 * (along / reach) ** 2 + 0.02 * (np.arange(count) % 2), along)
    blade = smooth_mesh(np.vstack([teeth, stack(0, 0, along)]),
                        [(i, i + 1, i + count + 1, i + count) for i in range(count - 1)], X)
    handle = lathe([(0.014, 0), (0.018, 0.03), (0.018, 0.19), (0.021, 0.205), (0.015, 0.218), (0, 0.22)], 12)
    ferrule = lathe([(0, -0.075), (0.009, -0.07), (0.009, -0.012), (0.018, -0.006), (0.018, 0.018), (0.014, 0.02)], 12)
    end = [handle.painted(rgb(0xB5442C)), ferrule.painted(IRON_COLOUR, IRON)]
    return [blade.painted(rgb(0xC5CCD3), STEEL), *placed_all(end, Z * reach), *placed_all(end, -Z * reach)]


def build() -> None:
    export('props/sawhorse.glb', [*log(), *sawhorse()])
    export('props/saw.glb', saw())
    export('props/crosscut_saw.glb', crosscut_saw())
    # A dark slot between two pale edges of fresh wood.
    bands = [lathe([(RADIUS + lift, -width), (RADIUS + lift, width)], 28).painted(colour)
             for lift, width, colour in ((0.001, 0.017, rgb(0xF6E2B0)), (0.002, 0.008, rgb(0x1C1008)))]
    export('props/cut.glb', [band.placed((0, -RADIUS, 0), ALONG_X) for band in bands])
