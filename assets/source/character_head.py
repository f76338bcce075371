"""The harbour worker's face, hair and cap, modelled about the centre of the head."""
import numpy as np

from maths import Array, Values, X, Y, Z, bell, curve, mix, rgb, rotation, smoothstep, stack, turns, unit, vec
from mesh import Material, Mesh, both_sides, placed_all
from rig import chain_weights
from sculpt import blend, carve, egg, folded, from_front, limb, sculpted
from shapes import dome, loft, tube

CENTRE = vec(0, 1.59, 0.012)
EYE = vec(0.040, 0.006)
EYE_RADIUS = 0.028
EYE_CENTRE = vec(0.0325, 0.006, 0.0605)
# Degrees out from straight ahead that the face slopes at the eye.
SOCKET_HEADING = 22
# The iris is turned a little outward, to the middle of what shows of the eyeball.
IRIS = unit(vec(0.21, 0.05, 1))
SKIN = Material('skin', 0.6)
GLOSS = Material('eyes', 0.25)
NOSE_LINE = Material('nose_line', 0.8, colour=(0.30, 0.10, 0.06))
SKIN_COLOUR = rgb(0xEDB48E)
HAIR_COLOUR = rgb(0x7C4524)
DARK = rgb(0x2C1812)


def skull(points: Array) -> Array:
    p = folded(points)
    shape = blend(0.03, egg(p, (0, 0.022, -0.008), (0.095, 0.102, 0.104)),
                  egg(p, (0, -0.045, 0.014), (0.080, 0.072, 0.079)))
    return blend(0.02, shape, egg(p, (0, -0.094, 0.052), (0.036, 0.026, 0.03)),
                 egg(p, (0.046, -0.033, 0.058), (0.03, 0.026, 0.028)))


def face(points: Array) -> Array:
    p = folded(points)
    shape = skull(p) + 0.004 * bell(p, (*EYE, 0.088), (0.024, 0.02, 0.04))
    nose = blend(0.008, limb(p, (0, 0.008, 0.088, 0.008), (0, -0.022, 0.108, 0.0145)),
                 egg(p, (0.014, -0.028, 0.099), (0.011, 0.0095, 0.012)))
    turned = (p - (0.101, -0.008, -0.004)) @ rotation((0, 1, 0), -32)
    ear = carve(0.006, egg(turned, 0, (0.011, 0.029, 0.021)), egg(turned, (0.011, 0, 0.002), (0.009, 0.018, 0.012)))
    neck = limb(p, (0, -0.05, -0.02, 0.05), (0, -0.17, -0.024, 0.05))
    return blend(0.014, blend(0.009, shape, nose, ear), neck)


def hair(points: Array) -> Array:
    p = folded(points)
    _, y, z = np.moveaxis(p, -1, 0)
    locks = np.cos(17 * np.arctan2(p[..., 0], -z) + 25 * y)
    hairline = -0.066 + 0.004 * locks + 0.095 * smoothstep(-0.06, -0.012, z) + 0.06 * smoothstep(0.035, 0.07, z)
    shell = carve(0.008, skull(p) - 0.010 - 0.0016 * locks, (y - hairline) * 0.6, 0.062 + 0.42 * z - y)
    sideburn = limb(p, (0.088, 0.04, 0.024, 0.015), (0.089, 0.005, 0.026, 0.011), (0.086, -0.022, 0.028, 0.005))
    fringe = [limb(points, *curve(knots, 5)) for knots in (
        [(-0.035, 0.088, 0.066, 0.016), (-0.008, 0.077, 0.089, 0.014), (0.028, 0.063, 0.094, 0.003)],
        [(0.005, 0.088, 0.066, 0.016), (0.036, 0.074, 0.079, 0.014), (0.066, 0.056, 0.074, 0.003)],
        [(0.04, 0.08, 0.048, 0.016), (0.069, 0.062, 0.054, 0.013), (0.087, 0.036, 0.047, 0.003)],
        [(-0.03, 0.088, 0.062, 0.016), (-0.052, 0.070, 0.070, 0.013), (-0.075, 0.049, 0.064, 0.003)])]
    return blend(0.004, blend(0.008, shell, sideburn), *fringe)


def stroke(controls: Values, count: int, lift: float = 0.001) -> Mesh:
    """A raised line on the face through (x, y, half-width) controls."""
    line = curve(controls, count)
    return tube(from_front(face, line[:, :2], lift), line[:, 2], 4, Z, line[:, 2] * 0.6)


def eyes() -> list[Mesh]:
    """Eyeballs that stand a little out of the face, each between a fixed lower lid and an upper one that turns."""
    sides = 20
    pupil, iris, rim, white = rgb(0x120C0A), rgb(0x4C8274), rgb(0x27463E), rgb(0xFFFBF2)
    ball = dome([0, 14, 15, 21, 24, 25, 40, 60, 80, 105], EYE_RADIUS, IRIS, sides)
    ball = ball.painted(np.repeat([pupil, pupil, iris, iris * 0.8, rim, *[white] * 5], sides + 1, axis=0), GLOSS)
    outward = rotation(Y, SOCKET_HEADING)

    def lid(edge_degrees: float, pole: Array, radius: float) -> Mesh:
        """Half a shell, which ends at an elevation in front and is tucked in there."""
        radii = vec(*[radius] * 7, EYE_RADIUS - 0.0005)
        shell = dome([0, 20, 36, 52, 66, 78, 90, 91], radii, pole, 24).placed(0, outward @ rotation(X, -edge_degrees))
        # Normals that lean toward the face's own keep the lid from standing out as a ball.
        shell.normals = unit(shell.normals + 0.6 * outward @ Z)
        return shell.painted(mix(SKIN_COLOUR, rgb(0xE5806A), 0.15) * 0.95, SKIN)

    opening, upper_radius = 27, EYE_RADIUS + 0.0013
    arc = np.radians(np.linspace(-70, 70, 17))
    lash = tube(upper_radius * stack(np.sin(arc), 0, np.cos(arc)), curve([0.0006, 0.0012, 0.0017, 0.0019, 0.0014], 17))
    left = [ball.bound('eye_l'), lid(opening, Y, upper_radius).bound('lid_l'),
            lash.painted(DARK).placed(0, outward @ rotation(X, -opening)).bound('lid_l'),
            lid(-23, -Y, EYE_RADIUS + 0.0007).bound('head')]
    glints = [dome([0, 6], EYE_RADIUS + 0.0004, IRIS * (side, 1, 1) + (0.15, 0.15, 0), 8).painted(np.ones(3), GLOSS)
              .bound('head').placed(EYE_CENTRE * (side, 1, 1)) for side in (-1, 1)]
    return both_sides(placed_all(left, EYE_CENTRE)) + glints


def mouth() -> list[Mesh]:
    across = np.linspace(-1, 1, 13)
    x, upper, gap = 0.034 * across, -0.059 + 0.010 * across ** 2, 1 - across ** 2

    def band(top: Array, bottom: Array, colour: int) -> Mesh:
        return loft(from_front(face, stack(x, np.linspace(top, bottom, 3)), 0.0014), Z).painted(rgb(colour), SKIN)

    teeth, lower = upper - 0.0075 * gap ** 0.6, upper - 0.0155 * gap ** 0.7
    dimple = stroke([(0.031, -0.0445, 0), (0.0355, -0.0475, 0.0011), (0.038, -0.053, 0)], 5).painted(rgb(0xB56F54))
    return [band(upper + 0.0014 * gap ** 0.3, upper, 0x8E4434), band(upper, teeth, 0xFFFBF2),
            band(teeth, lower, 0x5E201E), band(lower, lower - 0.0045 * gap, 0xD98873), *both_sides([dimple])]


def cap() -> Mesh:
    """A ribbed watch cap with a turned-up brim, worn on the back of the head."""
    radius, height, rib, tone = np.array([
        (0.088, 0.004, 0, 0.5), (0.103, -0.003, 0.5, 0.8), (0.109, 0.007, 1, 1), (0.107, 0.031, 1, 1),
        (0.101, 0.039, 0.6, 0.9), (0.096, 0.038, 0.3, 0.5), (0.095, 0.052, 0.7, 0.9), (0.086, 0.077, 0.7, 1),
        (0.066, 0.100, 0.6, 1), (0.036, 0.115, 0.4, 1), (0, 0.119, 0, 0.8)]).T[..., None]
    angle = turns(56)
    ribs = rib * np.cos(28 * angle)
    radius = radius + 0.0014 * ribs
    knit = loft(stack(radius * np.sin(angle), height, 1.04 * radius * np.cos(angle)))
    colours = rgb(0xEDAE34) * (tone * (0.88 + 0.12 * ribs)).reshape(-1, 1)
    return knit.painted(colours).placed((0, 0.047, -0.014), rotation(X, -21) @ rotation(Z, 3))


def form() -> list[Mesh]:
    """The parts that take ambient occlusion."""
    skin = sculpted(face, (-0.13, -0.24, -0.13), (0.13, 0.14, 0.14), 0.003, 2100)
    x, y, z = skin.points.T
    blush = 0.6 * bell(folded(skin.points), (0.056, -0.03, 0.08), 0.025)
    blush += 0.5 * bell(skin.points, (0, -0.022, 0.12), 0.02)
    blush += 0.5 * smoothstep(0.096, 0.112, np.abs(x))
    skin = skin.painted(mix(SKIN_COLOUR, rgb(0xE5806A), blush), SKIN).trimmed(y < 0.055 + 0.4 * z)
    # The slope keeps the chin wholly on the head.
    skin = skin.bound(chain_weights(['spine_03', 'neck', 'head'], y + 0.7 * z, [-0.18, -0.115], 0.025))
    locks = sculpted(hair, (-0.13, -0.1, -0.14), (0.13, 0.12, 0.13), 0.003, 1300)
    locks = locks.trimmed(skull(locks.points) > -0.002).painted(HAIR_COLOUR)
    return [part.placed(CENTRE) for part in (skin, locks.bound('head'), cap().bound('head'))]


def features() -> list[Mesh]:
    """Drawn-on details, too close to the skin to take ambient occlusion."""
    half = [(0.0235, -0.022, 0.0002), (0.025, -0.030, 0.0008), (0.018, -0.037, 0.001), (0.009, -0.037, 0.001)]
    outline = [*half, (0, -0.0385, 0.001), *((-x, y, width) for x, y, width in reversed(half))]
    nose_line = stroke(outline, 21, 0.0012).painted(np.ones(3), NOSE_LINE)
    brow = stroke([(0.017, 0.036, 0), (0.021, 0.0375, 0.0046), (0.036, 0.042, 0.0052), (0.054, 0.039, 0.004),
                   (0.067, 0.030, 0)], 13, 0.002).painted(HAIR_COLOUR * 0.6)
    fixed = [part.bound('head') for part in (*both_sides([brow]), *mouth(), nose_line)]
    return placed_all(eyes() + fixed, CENTRE)
