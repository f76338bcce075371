"""Trees and grass, each rooted at the origin."""
import numpy as np
from numpy.random import Generator

from maths import Array, Y, Z, mix, noise, rgb, rotation, smoothstep, stack, unit, vec
from mesh import Material, Mesh
from shapes import ellipsoid, lathe, loft

BLADES = Material('grass', double_sided=True)
BARK = rgb(0x6B4A32)


def foliage(centre: Array, radius: float, colour: Array) -> Mesh:
    clump = ellipsoid(0, (1, 0.85, 1), 9)
    clump.points *= 1 + 0.22 * noise(clump.points * 1.4 + centre)[:, None]
    shades = mix(colour * (0.4, 0.52, 0.6), colour * 1.15, smoothstep(-0.8, 0.8, clump.points[:, 1]))
    return clump.painted(shades).placed(centre, np.eye(3) * radius)


def broadleaf(chance: Generator) -> list[Mesh]:
    colour = mix(rgb(0x5C9A3E), rgb(0x9DB648), chance.random())
    clumps = [((0, 3.3, 0), 1.3), ((0.95, 2.45, 0.2), 1.0), ((-0.85, 2.55, -0.25), 1.05)]
    return [lathe([(0.32, -0.5), (0.17, 0.5), (0.13, 2.5)], 5).painted(BARK),
            *(foliage(chance.normal(centre, 0.1), radius, colour) for centre, radius in clumps)]


def pine(chance: Generator) -> list[Mesh]:
    colour = mix(rgb(0x2F6B45), rgb(0x4C8546), chance.random())
    tiers = [lathe([(0, base + 0.25), (radius, base), (0, base + 2.0)], 8)
             for radius, base in ((1.4, 0.8), (1.1, 1.9), (0.75, 2.95))]
    return [lathe([(0.2, -0.6), (0.13, 1.2)], 4).painted(BARK),
            *(tier.painted(colour * np.repeat([0.3, 1.15, 0.75], 9)[:, None]) for tier in tiers)]


def tuft(chance: Generator) -> list[Mesh]:
    blades = []
    t = vec(0, 0.55, 1)[:, None]
    for heading in np.arange(9) * 137.5:
        height, lean = chance.uniform(0.16, 0.36), chance.uniform(0.04, 0.2)
        blade = loft(stack(0.016 * (1 - t ** 3) * vec(-1, 1), height * t, 0.02 + lean * t ** 2), Z)
        blade.normals = unit(blade.normals + Y)
        colours = mix(rgb(0x4A7A32), rgb(0xA5C455), np.repeat(t, 2))
        blades.append(blade.painted(colours, BLADES).placed(0, rotation(Y, heading)))
    return blades
