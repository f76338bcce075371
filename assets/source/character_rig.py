"""The harbour worker's skeleton and idle clip."""
import numpy as np

from maths import X, Y, Z, rotation, unit, vec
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


def skeleton() -> Skeleton:
    bones = Skeleton()
    bones.chain(None, dict(SPINE))
    bones.paired_chain('spine_03', {'clavicle_l': (0.03, 1.38, 0), 'upper_arm_l': SHOULDER, 'forearm_l': ELBOW,
                                    'hand_l': WRIST, 'grip_l': WRIST + HAND_BASIS @ GRIP_IN_HAND})
    bones.paired_chain('hips', {'thigh_l': HIP, 'shin_l': KNEE, 'foot_l': ANKLE, 'toe_l': TOE})
    bones.chain('spine_03', dict(SCARF))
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
