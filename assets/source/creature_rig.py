"""The plesiosaur's skeleton and swim clip."""
from dataclasses import dataclass

import numpy as np

from creature_head import EYE, GAZE, PUPIL_INSET
from maths import Array, X, Y, Z, rotation, unit, vec
from mesh import Weights
from rig import Clip, Pose, Skeleton, chain_weights, numbered, with_right_side

NECK_LINK = 0.25
NECK_BASE = vec(0, 0.1, 1.5)
NECK = {name: NECK_BASE + Z * NECK_LINK * i for i, name in enumerate([*numbered('neck', 20), 'head'])}
HEAD = NECK['head']
TAIL = {name: vec(0, 0.03, -1.5 - 0.34 * i) for i, name in enumerate(numbered('tail', 6))}
CHEST = vec(0, 0, 0.7)
PELVIS = vec(0, 0, -0.7)


@dataclass
class Flipper:
    """A left flipper. Its stations are fractions of its length."""
    name: str
    parent: str
    root: Array
    axis: Array
    length: float
    # Radians of the swim cycle by which it trails.
    lag: float
    stations = (0.0, 0.33, 0.64)

    @property
    def joints(self) -> list[str]:
        return numbered(f'flipper_{self.name}_l', 3)

    @property
    def forward(self) -> Array:
        return unit(np.cross(self.axis, Y))

    def centre(self, station: Array) -> Array:
        """The centre line, swept back toward the tip."""
        return self.root + self.length * (self.axis * station[:, None] - self.forward * 0.2 * station[:, None] ** 2.6)


FLIPPERS = [Flipper('front', 'chest', vec(0.62, -0.13, 0.78), unit(vec(1, -0.1, -0.14)), 2.0, 0),
            Flipper('rear', 'pelvis', vec(0.53, -0.11, -0.92), unit(vec(1, -0.1, -0.36)), 1.7, 1.9)]


def skeleton() -> Skeleton:
    bones = Skeleton()
    bones.chain(None, {'body': (0, 0, 0), 'chest': CHEST, **NECK})
    bones.chain('head', {'jaw': HEAD + (0, 0, 0.12)})
    bones.chain('head', {'mouth': HEAD + (0, 0, 0.55)})
    bones.chain('body', {'pelvis': PELVIS, **TAIL})
    for flipper in FLIPPERS:
        bones.paired_chain(flipper.parent, dict(zip(flipper.joints, flipper.centre(np.array(flipper.stations)))))
    heading = np.degrees(np.arctan2(GAZE[0], GAZE[2]))
    bones.eyes(HEAD + EYE, heading - PUPIL_INSET, heading)
    return bones


def spine_weights(points: Array) -> Weights:
    tail, neck = [p[2] for p in TAIL.values()][::-1], [p[2] for p in NECK.values()]
    # The last blend is short, so that the skull is rigid.
    spreads = [0.32] * len(tail) + [0.4, 0.4] + [NECK_LINK] * (len(neck) - 1) + [0.1]
    return chain_weights([*reversed(TAIL), 'pelvis', 'body', 'chest', *NECK], points[:, 2],
                         [*tail, -0.45, 0.45, *neck], spreads)


def swim_pose(phase: float) -> Pose:
    left = {}
    for flipper in FLIPPERS:
        for index, (name, flap, feather) in enumerate(zip(flipper.joints, (21, 12, 13), (11, 9, 6))):
            beat = phase - flipper.lag - 0.75 * index
            # The leading edge tilts into the stroke, a quarter of a cycle ahead of the flap.
            left[name] = (rotation(Y, (7 if index == 0 else 2) * -np.cos(beat))
                          @ rotation(flipper.forward, flap * np.sin(beat))
                          @ rotation(flipper.axis, -feather * np.cos(beat)))
    pose = with_right_side(left)
    for index, name in enumerate(TAIL):
        pose[name] = rotation(Y, (2.5 + index) * np.sin(phase - 0.65 * index)) @ rotation(X, np.cos(phase - index / 2))
    for index, name in enumerate(list(NECK)[:-1]):
        pose[name] = rotation(Y, 0.35 * np.sin(phase + index * np.pi / 10))
    return pose


SWIM = Clip('swim', 3.5, swim_pose)
