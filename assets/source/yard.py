"""props/yard.glb: a round flagstone floor, its top at y = 0, with stores stacked in the corners on the -Z side."""
import numpy as np
from numpy.random import Generator

from export import export
from maths import Array, Y, mix, rgb, rotation, stack, unit
from mesh import Mesh, placed_all, smooth_mesh
from plants import tuft
from shapes import lathe, loft
from woodwork import barrel, crate

RADIUS = 1.6
THICKNESS = 0.06


def flagstone(outline: Array, chance: Generator) -> list[Mesh]:
    """A flat top and a chamfered edge inside a closed outline at y = 0."""
    inward = unit(outline[:-1].mean(axis=0) - outline)
    top = outline + inward * 0.024
    edge = loft(np.array([top, outline + inward * 0.008 - Y * 0.014]), Y)
    colour = mix(rgb(0xC9BBA0), rgb(0xA9A9A2), chance.random()) * chance.uniform(0.85, 1.1)
    return [smooth_mesh(top[:-1], [tuple(range(len(top) - 1))], Y).painted(colour), edge.painted(colour * 0.85)]


def floor(chance: Generator) -> list[Mesh]:
    bed = lathe([(RADIUS, -THICKNESS), (RADIUS, -0.013), (RADIUS - 0.01, -0.012), (0, -0.012)], 48, Y)
    parts = [bed.painted(rgb(0x7A7462)), *flagstone(lathe([(0.42, 0)] * 2, 18).points[:19], chance)]
    for inner, outer, count in ((0.42, 0.82, 8), (0.82, 1.22, 13), (1.22, RADIUS, 18)):
        joints = (np.arange(count) + chance.uniform(-0.15, 0.15, count) + inner) * 2 * np.pi / count
        for start, end in zip(joints, np.append(joints[1:], joints[0] + 2 * np.pi)):
            arc = np.linspace(start, end, 4)
            angle, radius = np.concatenate([arc, arc[::-1], arc[:1]]), np.array([outer] * 4 + [inner] * 4 + [outer])
            parts += flagstone(stack(radius * np.sin(angle), 0, radius * np.cos(angle)), chance)
    return parts


def build() -> None:
    chance = np.random.default_rng(11)
    parts = floor(chance)
    # The stores keep off the X and Z axes, along which the cameras look, so that none stands behind an actor.
    for x, z, colour in ((-2.5, -2.7, 0xA87848), (-1.95, -3.15, 0x93683F), (2.95, -2.45, 0xA87848)):
        parts += placed_all(barrel(rgb(colour)), (x, 0, z), rotation(Y, x * 70))
    for position, size, heading in (((2.0, 0, -2.5), 0.75, 28), ((2.03, 0.75, -2.52), 0.48, 55)):
        parts += placed_all(crate(size, rgb(0xCBA56E)), position, rotation(Y, heading))
    for x, z in ((-1.35, -2.75), (-0.4, -2.8), (0.3, -3.1), (1.3, -2.5), (2.6, -2.0), (2.8, 0.1), (3.1, -0.85),
                 (2.7, 1.0), (0.9, -3.6), (3.5, -1.5), (-1.7, -3.2)):
        parts += placed_all(tuft(chance), (x, 0, z))
    export('props/yard.glb', parts)
