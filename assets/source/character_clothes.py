"""The harbour worker's striped shirt, bib overalls and scarf."""
import numpy as np

from character_rig import ANKLE, ELBOW, FOREARM_AXIS, HAND_BASIS, HIP, KNEE, SCARF, SHOULDER, SPINE, UPPER_ARM_AXIS
from maths import Array, Values, X, Y, Z, bell, curve, mix, profile, rgb, rotation, smoothstep, stack, turns, unit, vec
from mesh import Material, Mesh, Weights, both_sides, right_name
from rig import chain_weights, mix_weights
from sculpt import blend, carve, egg, folded, from_front, land, limb, normals_of, sculpted, settle
from shapes import ellipsoid, lathe, loft, tube

WAIST = 1.045
SLEEVE_END = ELBOW + 0.085 * FOREARM_AXIS
DENIM = rgb(0x3C5F94)
CREAM = rgb(0xF3EAD6)
RED = rgb(0xCF3A2C)
BRASS = Material('brass', 0.35)


def torso(p: Array) -> Array:
    shape = blend(0.05, egg(p, (0, 1.26, 0.002), (0.158, 0.165, 0.116)), egg(p, (0, 1.07, 0.004), (0.148, 0.2, 0.11)))
    return blend(0.035, shape, limb(p, (0, 1.402, -0.018, 0.05), (0.125, 1.365, -0.012, 0.046)))


def sleeve(p: Array) -> Array:
    shape = limb(p, (*(SHOULDER - (0.004, 0.016, 0)), 0.058), (*ELBOW, 0.053), (*SLEEVE_END, 0.047))
    return carve(0.02, shape, (SLEEVE_END - p) @ FOREARM_AXIS + 0.012)


def trousers(p: Array) -> Array:
    leg = limb(p, (*(HIP - (0.01, 0.045, 0)), 0.087), (*KNEE, 0.073), (ANKLE[0], 0.2, 0, 0.064))
    # Cloth bunches above the turn-ups.
    leg = leg + 0.003 * np.sin(75 * (p[..., 1] - 0.35 * p[..., 2])) * smoothstep(0.38, 0.26, p[..., 1])
    return blend(0.035, carve(0.02, leg, p[..., 1] - 0.17), egg(p, (0, 0.935, -0.008), (0.152, 0.125, 0.114)))


def figure(points: Array) -> Array:
    p = folded(points)
    return blend(0.025, torso(p), trousers(p), sleeve(p))


def arm_share(p: Array) -> Array:
    return smoothstep(-0.055, 0.065, torso(p) - sleeve(p)) * smoothstep(1.0, 1.05, p[:, 1])


def figure_weights(points: Array) -> Weights:
    p = folded(points)
    x, y, z = p.T
    spine = list(SPINE)[:4]
    weights = chain_weights(spine, y, [SPINE[name][1] for name in spine[1:]], 0.075)
    collar = smoothstep(0.04, 0.17, x) * smoothstep(1.22, 1.38, y)
    weights = mix_weights(weights, {'clavicle_l': np.ones(len(p))}, collar)
    elbow = (p - ELBOW) @ unit(UPPER_ARM_AXIS + FOREARM_AXIS)
    weights = mix_weights(weights, chain_weights(['upper_arm_l', 'forearm_l'], elbow, [0], 0.05), arm_share(p))
    leg = chain_weights(['thigh_l', 'shin_l'], -y, [-KNEE[1]], 0.07)
    # The hip creases along the groin in front and stretches over a longer span behind.
    spread = 0.075 + 0.045 * smoothstep(0.04, -0.08, z)
    weights = mix_weights(weights, leg, smoothstep(spread, -spread, y - HIP[1] - 0.4 * (np.minimum(x, 0.13) - HIP[0])))
    crotch = 0.004 + 0.04 * smoothstep(0.70, 0.82, y)
    right = {right_name(name): weight for name, weight in weights.items()}
    return mix_weights(right, weights, smoothstep(-crotch, crotch, points[:, 0]))


def shirt_and_trousers() -> list[Mesh]:
    body = sculpted(figure, (-0.535, 0.12, -0.17), (0.54, 1.5, 0.17), 0.01, 4300, even=True)
    p = folded(body.points)
    x, y, z = p.T
    on_arm = arm_share(p)
    stripe = smoothstep(0.19, 0.15, np.abs(np.linspace(-0.5, 0.5, 64)))
    weave = np.repeat(mix(CREAM, rgb(0x2B3E63), stripe)[:, None], 4, axis=1)
    # The armpit folds over itself when the arm crosses the chest.
    breton = Material('shirt', 0.9, weave, double_sided=True)
    # Stripes lie level on the chest and turn to ring the sleeves.
    along = y + (SHOULDER[1] + 0.03 - (p - SHOULDER) @ UPPER_ARM_AXIS - y) * on_arm
    shirt = body.painted(np.ones(3), breton).mapped(stack(0.5, along / 0.042))
    # The two meet in a ragged line that the waistband hides.
    above = (y > WAIST + 0.012) | (on_arm > 0.5)
    shirt = shirt.trimmed(above)
    worn = 0.5 * bell(p, KNEE + (0, 0.03, 0.07), (0.06, 0.13, 0.06))
    legs = body.painted(mix(DENIM, rgb(0x6487B5), worn))
    legs.faces = [face for face in body.faces if not above[list(face)].any()]
    return [shirt, legs]


def panel(points: Array, lift: float, colour: Values) -> Mesh:
    """A piece of cloth over a grid of points on the figure, with a shaded hem that turns down into it."""
    padded = np.pad(points, ((1, 1), (1, 1), (0, 0)), mode='edge')
    normals = normals_of(figure, padded, 0.008)
    inner = np.pad(np.ones(points.shape[:2]), 1)
    cloth = loft(padded + normals * (inner * (lift + 0.002) - 0.002)[..., None], normals.reshape(-1, 3))
    cloth.normals = unit(cloth.normals + 2 * inner.reshape(-1, 1) * normals.reshape(-1, 3))
    return cloth.painted(np.asarray(colour) * (0.5 + 0.5 * inner.reshape(-1, 1)))


def outline_grid(rows: Values, count: int, columns: int) -> Array:
    """(x, y) points filling an outline given as (y, left x, right x) rows."""
    y, left, right = curve(rows, count).T
    return stack(np.linspace(left, right, columns, axis=1), y[:, None])


def overall_details() -> list[Mesh]:
    def behind(flat: Array) -> Array:
        return land(figure, stack(flat[..., 0], flat[..., 1], -0.3), Z)

    bib = outline_grid([(WAIST, -0.125, 0.125), (1.16, -0.105, 0.105), (1.30, -0.098, 0.098)], 9, 9)
    back = outline_grid([(WAIST, -0.125, 0.125), (1.14, -0.075, 0.075), (1.25, -0.052, 0.052)], 8, 7)
    pocket = outline_grid([(1.145, -0.035, 0.035), (1.165, -0.056, 0.056), (1.205, -0.058, 0.058),
                           (1.25, -0.058, 0.058)], 4, 5)
    seat_pocket = outline_grid([(0.865, 0.055, 0.10), (0.89, 0.035, 0.12), (0.93, 0.033, 0.122),
                                (0.975, 0.033, 0.122)], 7, 5)
    path = settle(figure, curve([(0.076, 1.285, 0.105), (0.09, 1.37, 0.07), (0.098, 1.43, -0.01), (0.075, 1.37, -0.085),
                                 (0.028, 1.235, -0.115)], 15))
    across = unit(np.cross(np.gradient(path, axis=0), normals_of(figure, path)))
    strap = settle(figure, path[:, None] + across[:, None] * vec(-0.018, 0, 0.018)[:, None])
    around = stack(np.sin(turns(28)), 0, np.cos(turns(28)))
    band = land(figure, around * 0.19 + Y * (WAIST + vec(-0.026, 0.024))[:, None, None], -around)
    slit = from_front(figure, curve([(0.085, 1.02), (0.097, 0.97), (0.138, 0.94)], 7), 0.002)
    buttons = [ellipsoid(from_front(figure, vec(0.076, 1.287), 0.013), (0.012, 0.012, 0.005), 8),
               ellipsoid(band[:, 7].mean(axis=0) + X * 0.009, (0.005, 0.01, 0.01), 8)]
    left = [panel(strap, 0.010, DENIM * 0.85), panel(behind(seat_pocket), 0.007, DENIM * 1.25),
            tube(slit, 0.003, 4, Z).painted(DENIM * 0.5), *(item.painted(rgb(0xE3B54C), BRASS) for item in buttons)]
    return [panel(from_front(figure, bib), 0.006, DENIM), panel(behind(back), 0.006, DENIM),
            panel(from_front(figure, pocket), 0.011, DENIM * 1.3), panel(band, 0.009, DENIM * 0.85), *both_sides(left)]


def roll(radius: float, height: float) -> Mesh:
    """A turned-back cuff about +Y."""
    return lathe([(radius - 0.028, -height * 0.8), (radius - 0.006, -height), (radius, -height * 0.6),
                  (radius + 0.001, height * 0.5), (radius - 0.004, height), (radius - 0.018, height * 0.9)], 16)


def cuffs() -> list[Mesh]:
    return both_sides([
        roll(0.057, 0.022).placed(SLEEVE_END, HAND_BASIS).painted(CREAM).bound('forearm_l'),
        roll(0.075, 0.027).placed((ANKLE[0], 0.19, -0.001), rotation(X, 4)).painted(rgb(0x93AED0)).bound('shin_l')])


def scarf() -> list[Mesh]:
    angle = turns(20)
    wraps = []
    for radius, height, droop, skew, tone in ((0.074, 1.432, 0.02, -0.004, 0.85), (0.063, 1.462, 0.017, 0.006, 1.0)):
        path = stack(radius * np.sin(angle), height - droop * np.cos(angle) + skew * np.sin(angle),
                     1.12 * radius * np.cos(angle) + 0.001)
        wrap = tube(path, 0.018, 8, Y, 0.023).painted(RED * tone)
        wraps.append(wrap.bound(chain_weights(['spine_03', 'neck'], wrap.points[:, 1], [1.47], 0.05)))
    joints = np.array(list(SCARF.values()))
    knot = ellipsoid(0, (0.032, 0.027, 0.02)).placed(joints[0] + (-0.004, 0.006, -0.016), rotation(Y, 25))
    # Doubled rows give the woven bands crisp edges.
    drop = np.sort(np.concatenate([np.linspace(0, 0.78, 10), [0.782, 0.82, 0.822, 0.86, 0.862, 0.90, 0.902, 0.99, 1]]))
    spine = np.vstack([joints[0] - Z * 0.018, joints[1:], joints[-1] + (0.002, -0.07, 0)])
    line = profile(np.column_stack([np.linspace(0, 1, len(spine)), spine]), drop)
    end = tube(line, 0.016 + 0.023 * smoothstep(-0.1, 0.5, drop), 8, Z, np.where(drop < 1, 0.008, 0))
    banded = ((drop > 0.781) & (drop < 0.821)) | ((drop > 0.861) & (drop < 0.901))
    hanging = [end.painted(mix(RED, CREAM, np.repeat(banded, 9)))]
    for offset in np.linspace(-0.031, 0.031, 6):
        tassel = line[-1] + stack(offset * vec(1, 1.05, 1.15), vec(0.005, -0.013, -0.028), 0)
        hanging.append(tube(tassel, (0.004, 0.0055, 0), 4, Z).painted(RED))
    return [*wraps, knot.painted(RED).bound('spine_03'),
            *(part.bound(chain_weights(['spine_03', *SCARF], -part.points[:, 1], -joints[:, 1], 0.03))
              for part in hanging)]


def clothes() -> list[Mesh]:
    fitted = [part.bound(figure_weights(part.points)) for part in shirt_and_trousers() + overall_details()]
    return fitted + cuffs() + scarf()
