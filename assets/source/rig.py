"""Skeletons, skin weights and clips. Joints are bound unrotated, but for eyes and lids, which face outward."""
from dataclasses import dataclass
from typing import Callable, Sequence

import numpy as np

from maths import MIRROR, Array, Values, smoothstep
from mesh import Weights, right_name

# Joint name to its rotation matrix relative to the bind pose.
Pose = dict[str, Array]


@dataclass
class Clip:
    name: str
    seconds: float
    # Takes the loop's phase, 0 to 2 pi.
    pose: Callable[[float], Pose]


class Skeleton:
    def __init__(self) -> None:
        self.parents: dict[str, str | None] = {}
        self.positions: dict[str, Array] = {}
        # Joints that rest otherwise than they are bound. No clip may move them.
        self.rest: Pose = {}
        # Fingers, eyes and lids. Their nodes come last in the file, so that the other nodes' indices, which scenes and
        # takes refer to, do not depend on them.
        self.details: list[str] = []
        # Degrees to the left that a joint's +Z is turned.
        self.headings: dict[str, float] = {}

    def chain(self, parent: str | None, joints: dict[str, Values]) -> None:
        """Add joints at model-space positions, each the child of the one before."""
        for name, position in joints.items():
            self.parents[name], self.positions[name] = parent, np.array(position, dtype=float)
            parent = name

    def paired_chain(self, parent: str, joints: dict[str, Values]) -> None:
        self.chain(parent, joints)
        self.chain(parent, {right_name(name): MIRROR * position for name, position in joints.items()})

    def paired_details(self, parent: str, joints: dict[str, Values]) -> None:
        self.chain(parent, joints)
        self.chain(right_name(parent), {right_name(name): MIRROR * position for name, position in joints.items()})
        self.details += [*joints, *map(right_name, joints)]

    def eyes(self, left_centre: Array, eye_heading: float, lid_heading: float) -> None:
        """An eyeball and its upper lid turn about the same point. Sinew reads the way that each faces from its axes."""
        for name, heading in (('eye_l', eye_heading), ('lid_l', lid_heading)):
            self.paired_details('head', {name: left_centre})
            self.headings |= {name: heading, right_name(name): -heading}


def numbered(prefix: str, count: int) -> list[str]:
    return [f'{prefix}_{number:02}' for number in range(1, count + 1)]


def chain_weights(names: Sequence[str], along: Array, pivots: Values, spread: Values) -> Weights:
    """Hand weight from each joint to the next as along rises past each pivot, give or take its spread."""
    spreads = np.broadcast_to(spread, len(pivots))
    passed = [smoothstep(pivot - half, pivot + half, along) for pivot, half in zip(pivots, spreads)]
    reached = [np.ones_like(along), *passed, np.zeros_like(along)]
    return {name: np.maximum(reached[i] - reached[i + 1], 0) for i, name in enumerate(names)}


def mix_weights(first: Weights, second: Weights, amount: Array) -> Weights:
    return {name: first.get(name, 0) * (1 - amount) + second.get(name, 0) * amount for name in first | second}


def with_right_side(left: Pose) -> Pose:
    flip = np.diag(MIRROR)
    return left | {right_name(name): flip @ turn @ flip for name, turn in left.items()}
