"""The harbour worker's skeleton and idle clip."""
from dataclasses import dataclass

import numpy as np

from character_head import CENTRE, EYE_CENTRE, SOCKET_HEADING
from maths import Array, X, Y, Z, length, rotation, rotation_between, stack, unit, vec
from rig import Clip, Pose, Skeleton, numbered, with_right_side

SHOULDER = vec(0.18, 1.365, -0.01)
UPPER_ARM_AXIS = unit(vec(0.66, -0.74, -0.10))
FOREARM_AXIS = unit(vec(0.64, -0.72, 0.20))
ELBOW = SHOULDER + 0.295 * UPPER_ARM_AXIS
WRIST = ELBOW + 0.265 * FOREARM_AXIS
# The left hand's space has its origin at the wrist: +X the back of the hand, -Y the fingers, +Z the thumb.
HAND_BACK = unit(np.cross(Z, FOREARM_AXIS))
HAND_BASIS = np.column_stack([HAND_BACK, -FOREARM_AXIS, np.cross(FOREARM_AXIS, HAND_BACK)])
GRIP_IN_HAND = vec(-0.033, -0.092, 0)

HIP = vec(0.095, 0.89, 0)
KNEE = vec(0.11, 0.495, 0.035)
ANKLE = vec(0.12, 0.095, -0.01)
TOE = vec(0.12, 0.03, 0.11)

SPINE = {'hips': (0, 0.94, 0), 'spine_01': (0, 1.03, 0), 'spine_02': (0, 1.14, 0), 'spine_03': (0, 1.26, -0.005),
         'neck': (0, 1.425, -0.012), 'head': (0, 1.51, -0.005)}
SCARF = dict(zip(numbered('scarf', 4),
                 [(0.048, 1.405, 0.112), (0.056, 1.335, 0.146), (0.061, 1.265, 0.158), (0.064, 1.195, 0.161)]))


@dataclass
class Digit:
    """A left finger or thumb, in the hand's space. It is modelled and bound nearly open, and rests curled."""
    name: str
    # Its three joints and its tip, curled round the grip.
    curled: Array
    # The direction of each bone when open.
    directions: Array
    radii: Array

    @property
    def joints(self) -> list[str]:
        return [f'{name}_l' for name in numbered(self.name, 3)]

    @property
    def opened(self) -> Array:
        bones = unit(self.directions) * length(np.diff(self.curled, axis=0))[:, None]
        return np.cumsum([self.curled[0], *bones], axis=0)

    def rest(self) -> Pose:
        whole = [HAND_BASIS @ rotation_between(start, end) @ HAND_BASIS.T
                 for start, end in zip(self.directions, np.diff(self.curled, axis=0))]
        return {name: parent.T @ turn for name, parent, turn in zip(self.joints, [np.eye(3), *whole], whole)}


def finger(name: str, z: float, size: float, curl: float) -> Digit:
    angles, bends = np.radians(vec(0, 68, 125, 172)) * curl, np.radians(vec(8, 20, 30))
    return Digit(name, GRIP_IN_HAND + stack(0.034 * np.cos(angles), -0.036 * np.sin(angles), 0) * size + Z * z,
                 stack(-np.sin(bends), -np.cos(bends), 0), vec(0.0125, 0.0118, 0.0108, 0.0096) * size)


FINGERS = [finger('index', 0.033, 1.0, 0.9), finger('middle', 0.011, 1.05, 0.97), finger('ring', -0.011, 1.0, 1.02),
           finger('little', -0.032, 0.88, 1.05)]
THUMB = Digit('thumb', np.array([(-0.006, -0.022, 0.018), (-0.028, -0.046, 0.045), (-0.05, -0.066, 0.052),
                                 (-0.064, -0.084, 0.05)]),
              np.array([(-0.38, -0.56, 0.74), (-0.42, -0.7, 0.58), (-0.42, -0.82, 0.38)]),
              vec(0.02, 0.0145, 0.0125, 0.0108))


def skeleton() -> Skeleton:
    bones = Skeleton()
    bones.chain(None, dict(SPINE))
    bones.paired_chain('spine_03', {'clavicle_l': (0.03, 1.38, 0), 'upper_arm_l': SHOULDER, 'forearm_l': ELBOW,
                                    'hand_l': WRIST, 'grip_l': WRIST + HAND_BASIS @ GRIP_IN_HAND})
    bones.paired_chain('hips', {'thigh_l': HIP, 'shin_l': KNEE, 'foot_l': ANKLE, 'toe_l': TOE})
    bones.chain('spine_03', dict(SCARF))
    bones.eyes(CENTRE + EYE_CENTRE, 0, SOCKET_HEADING)
    for digit in (THUMB, *FINGERS):
        bones.paired_details('hand_l', dict(zip(digit.joints, WRIST + digit.opened @ HAND_BASIS.T)))
        bones.rest |= with_right_side(digit.rest())
    return bones


def idle_pose(phase: float) -> Pose:
    breath, trailing = np.sin(phase), np.sin(phase - 0.7)
    pose = with_right_side({
        'clavicle_l': rotation(Z, -3 + 1.1 * breath),
        'upper_arm_l': rotation(X, 1.2 * trailing) @ rotation(Z, -25.5 - 0.7 * breath),
        'forearm_l': rotation(Z, -4) @ rotation(HAND_BACK, -3 - 1.5 * trailing),
        'hand_l': rotation(Z, -4 + np.sin(phase - 1.2)),
    })
    pose['spine_01'] = rotation(X, 0.3 * breath)
    pose['spine_02'] = rotation(X, -0.6 * breath)
    pose['spine_03'] = rotation(X, -0.8 * breath)
    pose['neck'] = rotation(X, 0.7 * trailing)
    pose['head'] = rotation(Y, 2.5 * np.cos(phase)) @ rotation(Z, 0.9 * trailing)
    for index, name in enumerate(SCARF):
        pose[name] = rotation(Z, 1.8 * np.sin(2 * phase - 0.8 * index)) @ rotation(X, np.sin(phase - index) - 1)
    return pose


IDLE = Clip('idle', 4.0, idle_pose)
