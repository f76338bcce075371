"""The harbour worker's left forearm, hand and boot."""
import numpy as np

from character_head import SKIN, SKIN_COLOUR
from character_rig import ANKLE, FINGERS, HAND_BASIS, THUMB, TOE, WRIST, Digit
from maths import Array, X, Y, length, mix, rgb, smoothstep, stack, turns, unit, vec
from mesh import Material, Mesh
from rig import chain_weights, mix_weights
from sculpt import blend, carve, egg, from_front, land, limb, sculpted
from shapes import loft, tube

LEATHER = Material('leather', 0.55)


def palm(p: Array) -> Array:
    """With the forearm, in the hand's own space. Each knuckle is a ball, on which its finger turns."""
    forearm = limb(p * (1.1, 1, 0.95), (0, 0.19, 0, 0.041), (0, 0.13, 0, 0.04), (0, 0.015, 0, 0.027))
    shape = blend(0.02, forearm, egg(p, (0, -0.05, 0), (0.019, 0.05, 0.044)))
    knuckles = [limb(p, (0, -0.04, finger.opened[0, 2] * 0.6, 0.012), (*finger.opened[0], finger.radii[0]))
                for finger in FINGERS]
    return blend(0.008, shape, np.min(knuckles, axis=0))


def ball_of_thumb(p: Array) -> Array:
    return limb(p, *np.column_stack([THUMB.opened, THUMB.radii])[:2])


def digit_skin(digit: Digit, first: int) -> Mesh:
    """A round-ended tube from one of a digit's joints to its tip, with three rings at each joint on the way."""
    knots, radii = digit.opened[first:], digit.radii[first:]
    pivots = np.cumsum([0, *length(np.diff(knots, axis=0))])
    crease = 0.008
    cap = np.radians(vec(0, 35, 65, 90))
    shaft = (pivots[1:-1, None] + vec(-crease, 0, crease)).ravel()
    along = np.concatenate([-radii[0] * np.sin(cap[::-1]), shaft, pivots[-1] + radii[-1] * np.sin(cap)])
    girth = np.interp(along, pivots, radii) * np.concatenate([np.cos(cap[::-1]), np.ones(len(shaft)), np.cos(cap)])
    beyond = np.vstack([knots[0] + unit(knots[0] - knots[1]), knots, knots[-1] + unit(knots[-1] - knots[-2])])
    path = stack(*(np.interp(along, [-1, *pivots, pivots[-1] + 1], axis) for axis in beyond.T))
    sides = 10
    weights = chain_weights(digit.joints[first:], np.repeat(along, sides + 1), pivots[1:-1], crease * 1.25)
    return tube(path, girth, sides, X).bound(weights)


def forearm_and_hand() -> list[Mesh]:
    skin = sculpted(lambda p: blend(0.008, palm(p), ball_of_thumb(p)), (-0.06, -0.12, -0.06), (0.06, 0.25, 0.08),
                    0.0028, 800)
    on_thumb = smoothstep(-0.012, 0.012, palm(skin.points) - ball_of_thumb(skin.points))
    skin = skin.bound(mix_weights(chain_weights(['forearm_l', 'hand_l'], -skin.points[:, 1], [0], 0.028),
                                  {THUMB.joints[0]: np.ones(len(skin.points))}, on_thumb))
    return [part.painted(mix(SKIN_COLOUR, rgb(0xE89878), 0.5 * smoothstep(0.05, 0.15, -part.points[:, 1])), SKIN)
            .placed(WRIST, HAND_BASIS)
            for part in (skin, digit_skin(THUMB, 1), *(digit_skin(finger, 0) for finger in FINGERS))]


def boot_upper(p: Array) -> Array:
    """About the point on the ground under the ankle."""
    shape = blend(0.04, limb(p, (0, 0.05, -0.012, 0.054), (0, 0.19, 0.006, 0.05)),
                  limb(p, (0, 0.07, 0.02, 0.042), (0, 0.04, 0.11, 0.036)),
                  egg(p, (0.002, 0.04, 0.135), (0.058, 0.048, 0.072)))
    return carve(0.006, shape, p[..., 1] - 0.015)


def boot() -> list[Mesh]:
    upper = sculpted(boot_upper, (-0.09, 0, -0.09), (0.09, 0.27, 0.23), 0.006, 420)
    around = unit(stack(np.sin(turns(24)), 0, 2 * np.cos(turns(24))))
    centre = vec(0, 0.034, 0.07)
    welt = land(boot_upper, centre + around * 0.2, -around) * (1, 0, 1)
    rings = [np.broadcast_to(centre * (1, 0, 1), welt.shape)]
    rings += [welt + around * out + Y * height for out, height in ((0.003, 0), (0.006, 0.004), (0.006, 0.027),
                                                                   (-0.004, 0.033))]
    parts = [upper.painted(rgb(0x8A5430), LEATHER), loft(np.array(rings)).painted(rgb(0x3A2C26), LEATHER)]
    for height in (0.103, 0.119, 0.138):
        lace = stack(np.linspace(-0.022, 0.022, 5), height - 0.006 * vec(1, 0.3, 0, 0.3, 1))
        parts.append(tube(from_front(boot_upper, lace, 0.002), 0.0035, 4).painted(rgb(0xE5CC98)))
    placed = [part.placed(ANKLE * (1, 0, 1)) for part in parts]
    return [part.bound(mix_weights(chain_weights(['foot_l', 'toe_l'], part.points[:, 2], [TOE[2]], 0.03),
                                   {'shin_l': np.ones(len(part.points))},
                                   smoothstep(0.08, 0.16, part.points[:, 1]))) for part in placed]
