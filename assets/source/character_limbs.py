"""The harbour worker's left forearm, hand and boot."""
import numpy as np

from character_head import SKIN, SKIN_COLOUR
from character_rig import ANKLE, GRIP_IN_HAND, HAND_BASIS, TOE, WRIST
from maths import Array, Y, Z, mix, rgb, smoothstep, stack, turns, unit, vec
from mesh import Material, Mesh
from rig import chain_weights, mix_weights
from sculpt import blend, carve, egg, from_front, land, limb, sculpted
from shapes import loft, tube

LEATHER = Material('leather', 0.55)


def hand(p: Array) -> Array:
    """In the hand's own space, the fingers curled round the grip."""
    forearm = limb(p * (1.1, 1, 0.95), (0, 0.19, 0, 0.041), (0, 0.13, 0, 0.04), (0, 0.015, 0, 0.027))
    shape = blend(0.02, forearm, egg(p, (0, -0.052, 0), (0.019, 0.054, 0.044)))
    fingers = []
    for z, size, curl in ((0.033, 1.0, 0.9), (0.011, 1.05, 0.97), (-0.011, 1.0, 1.02), (-0.032, 0.88, 1.05)):
        angles = np.radians(vec(0, 68, 125, 172)) * curl
        arc = GRIP_IN_HAND + stack(0.034 * np.cos(angles), -0.036 * np.sin(angles), 0) * size + Z * z
        knots = np.column_stack([arc, vec(0.0125, 0.0118, 0.0108, 0.0096) * size])
        fingers.append(limb(p, (0, -0.04, z * 0.6, 0.012), *knots))
    thumb = limb(p, (-0.006, -0.022, 0.018, 0.02), (-0.028, -0.046, 0.045, 0.0145), (-0.05, -0.066, 0.052, 0.0125),
                 (-0.064, -0.084, 0.05, 0.0108))
    return blend(0.008, shape, np.min(fingers, axis=0), thumb)


def forearm_and_hand() -> Mesh:
    skin = sculpted(hand, (-0.1, -0.16, -0.06), (0.06, 0.25, 0.08), 0.0028, 950)
    along = -skin.points[:, 1]
    skin = skin.painted(mix(SKIN_COLOUR, rgb(0xE89878), 0.5 * smoothstep(0.05, 0.13, along)), SKIN)
    return skin.bound(chain_weights(['forearm_l', 'hand_l'], along, [0], 0.028)).placed(WRIST, HAND_BASIS)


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
