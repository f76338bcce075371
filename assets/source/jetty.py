"""props/jetty.glb: a plank jetty whose deck is at y = 0, running from z = 0.7 back to z = -9."""
import numpy as np
from numpy.random import Generator

from export import export
from fish import fish
from maths import Array, X, Y, Z, mix, rgb, rotation, smoothstep, stack, turns, vec
from mesh import Material, Mesh, placed_all
from shapes import block, lathe, tube
from woodwork import IRON, IRON_COLOUR, board, crate, hoop, turned

FREE_END, SHORE_END = 0.7, -9.0
WATER, SEABED = -0.7, -4.5
TIMBER = rgb(0x8C7156)
ROPE = Material('rope', 0.95, mix(rgb(0x9C8050), rgb(0xE6D0A0),
                                  np.abs(np.sin(np.pi * np.add.outer(np.arange(32), np.arange(32)) / 32))))


def deck(chance: Generator) -> list[Mesh]:
    count = 42
    pitch = (FREE_END - SHORE_END) / count
    planks = []
    for index in range(count):
        colour = mix(rgb(0xBC9A70), rgb(0xB0A490), chance.random()) * chance.uniform(0.8, 1.1)
        plank = board((2 - chance.uniform(0, 0.04), 0.05, pitch - 0.012), colour, int(chance.integers(99)))
        planks.append(plank.placed((0, -0.025, FREE_END + 0.006 - pitch * (index + 0.5)),
                                   rotation(Y, 180 * int(chance.integers(2)))))
    return planks


def pile(top: float) -> Mesh:
    """A post that darkens with weed below the tide line."""
    post = turned([(0.115, SEABED), (0.112, WATER - 0.1), (0.11, WATER + 0.12), (0.11, WATER + 0.3),
                   (0.105, top - 0.03), (0.085, top), (0, top + 0.004)], 8, TIMBER, 4)
    return post.painted(mix(TIMBER * 1.2, rgb(0x44523A), smoothstep(WATER + 0.3, WATER + 0.1, post.points[:, 1])))


def frame() -> list[Mesh]:
    parts = [board((0.1, 0.16, FREE_END - SHORE_END - 0.06), TIMBER, 1).placed((x, -0.13, (FREE_END + SHORE_END) / 2))
             for x in (-0.82, 0, 0.82)]
    for index, z in enumerate((0.45, -1.9, -4.5, -7.1)):
        # The end piles stop under the deck, out of the character's way.
        x, top = (0.97, 0.55) if index else (0.84, -0.06)
        parts += [pile(top).placed((side * x, 0, z)) for side in (-1, 1)]
        parts.append(board((2, 0.16, 0.09), TIMBER, index).placed((0, -0.29, z + 0.14)))
        parts.append(board((2.2, 0.13, 0.05), rgb(0x59583F), index)
                     .placed((0, -1.15, z + 0.13), rotation(Z, 36 * (-1) ** index)))
    return parts


def rope(path: Array, radius: float) -> Mesh:
    strand = tube(path, np.pad(np.full(len(path) - 2, radius), 1), 4)
    twists = np.linalg.norm(np.diff(path, axis=0), axis=1).sum() / (radius * 2.4)
    return strand.painted(np.ones(3), ROPE).mapped(strand.uvs * (2, twists))


def coil() -> Mesh:
    angle = np.linspace(0, 8.6 * np.pi, 54)
    radius = 0.21 + 0.02 * np.sin(angle * 0.37) - 0.0016 * angle
    lead = [(-0.5, 0.02, 0.33), (-0.33, 0.02, 0.2), (-0.15, 0.02, 0.2)]
    return rope(np.vstack([lead, stack(radius * np.sin(angle), 0.02 + 0.0046 * angle, radius * np.cos(angle))]), 0.02)


def lashing() -> Mesh:
    angle = np.linspace(0, 6 * np.pi, 25)
    return rope(stack(0.12 * np.sin(angle), 0.28 + 0.0056 * angle, 0.12 * np.cos(angle)), 0.018)


def bucket() -> list[Mesh]:
    pail = turned([(0.135, 0), (0.18, 0.3), (0.176, 0.31), (0.162, 0.305), (0.148, 0.2)], 12, rgb(0xB98B58), 12)
    water = lathe([(0.16, 0.21), (0, 0.21)], 12, Y).painted(rgb(0x3C7680), IRON)
    arc = turns(16)[:9]
    handle = tube(stack(0.188 * np.cos(arc), 0.27 - 0.09 * np.sin(arc), 0.2 * np.sin(arc)), 0.007, 4)
    parts = [pail, water, handle.painted(IRON_COLOUR, IRON), hoop(0.15, 0.06, 0.03, 0.002, 12),
             hoop(0.177, 0.24, 0.03, 0.002, 12)]
    catch = fish(8)
    parts += placed_all(catch, (0.06, 0.27, 0.02), 0.8 * rotation(Z, -18) @ rotation(Y, 60) @ rotation(X, -90))
    # The second fish is in head first, so only its body and tail show.
    diving = rotation(Z, 20) @ rotation(Y, 100) @ rotation(X, 90)
    return parts + placed_all(catch[:2], (-0.06, 0.27, -0.02), 0.8 * diving)


def lantern_post() -> list[Mesh]:
    """The arm reaches toward +X."""
    timbers = [board((0.1, 2.3, 0.1), TIMBER, 2).placed(Y * 1.15),
               board((0.66, 0.08, 0.07), TIMBER, 3).placed((0.22, 2.15, 0)),
               board((0.42, 0.05, 0.05), TIMBER, 4).placed((0.16, 1.98, 0), rotation(Z, 45))]
    metal = [lathe([(0, -0.02), (0.075, -0.02), (0.075, 0.005), (0, 0.005)], 4),
             lathe([(0, 0.19), (0.125, 0.19), (0.03, 0.27), (0.008, 0.28), (0.008, 0.38)], 4),
             *(tube(np.outer(vec(0.066, 0.094), way) + np.outer(vec(0, 0.195), Y), 0.008, 3, X + Z)
               for way in (X, Z, -X, -Z))]
    glass = block((0.1, 0.19, 0.1), 0.004).placed(Y * 0.097, rotation(Y, 45)).painted(rgb(0xFFDD88), IRON)
    return timbers + placed_all([glass, *(part.painted(IRON_COLOUR * 0.6, IRON) for part in metal)], (0.46, 1.74, 0))


def build() -> None:
    export('props/jetty.glb', [
        *deck(np.random.default_rng(2)), *frame(),
        *placed_all(bucket(), (-0.62, 0, -1.35)),
        *placed_all(crate(0.56, rgb(0xCBA56E)), (0.56, 0, -2.75), rotation(Y, 12)),
        coil().placed((0.55, 0, -1.55), rotation(Y, 100)), lashing().placed((0.97, 0, -1.9)),
        *placed_all(lantern_post(), (-0.88, 0, -3.5))])
