"""props/wall.glb: a brick wall 1.02 m high that runs 1.5 m along +X from its origin."""
import numpy as np

from export import export
from maths import mix, rgb
from shapes import block

LENGTH = 1.5
COURSES = 9
COURSE = 0.108
BRICK = 0.25


def build() -> None:
    chance = np.random.default_rng(3)
    height = COURSES * COURSE
    # The mortar is set back from the bricks at the ends too, since faces in one plane flicker.
    parts = [block((LENGTH - 0.024, height, 0.148), 0.002).painted(rgb(0xCFC6B4)).placed((LENGTH / 2, height / 2, 0)),
             block((LENGTH + 0.04, 0.05, 0.2), 0.012).painted(rgb(0xB3AEA2)).placed((LENGTH / 2, height + 0.023, 0))]
    for course in range(COURSES):
        joints = np.unique(np.clip(np.arange(8) * BRICK - course % 2 * BRICK / 2, 0, LENGTH))
        for start, end in zip(joints, joints[1:]):
            colour = mix(rgb(0xA9492F), rgb(0xC97A4E), chance.random())
            parts.append(block((end - start - 0.012, COURSE - 0.012, 0.16), 0.005).painted(colour)
                         .placed(((start + end) / 2, (course + 0.5) * COURSE, 0)))
    export('props/wall.glb', parts)
