"""The plesiosaur's skull shape, eyes, jaw and teeth, modelled about the head joint."""
import numpy as np

from creature_skin import AMBER, CREAM, FOREST, GUM, MOSS, ROUGHNESS, THROAT
from maths import Array, Values, X, Y, Z, bell, curve, length, mix, profile, rgb, rotation, smoothstep, stack, unit, vec
from mesh import Material, Mesh, both_sides
from sculpt import folded, limb
from shapes import dome, hull_grid, lathe, loft, texels, tube

# z, half-width, top, bottom, height of the widest point. From z = 0.25 on, the bottom is the palate.
SKULL = [(-0.25, 0.142, 0.148, -0.145, 0), (-0.06, 0.152, 0.175, -0.148, 0), (0.07, 0.19, 0.225, -0.14, 0.03),
         (0.16, 0.208, 0.245, -0.07, 0.07), (0.25, 0.2, 0.238, 0, 0.04), (0.35, 0.176, 0.195, -0.002, 0.012),
         (0.46, 0.154, 0.148, -0.004, 0.01), (0.57, 0.15, 0.14, -0.006, 0.012), (0.66, 0.126, 0.12, -0.006, 0.016),
         (0.715, 0.078, 0.085, -0.002, 0.022), (0.735, 0.036, 0.056, 0.01, 0.028), (0.74, 0, 0.03, 0.03, 0.03)]
SKULL_RINGS = np.concatenate([np.linspace(-0.125, 0.05, 4), np.linspace(0.09, 0.69, 23), [0.712, 0.727, 0.737, 0.74]])
JAW = [(-0.02, 0, -0.05, -0.05, -0.05), (0.03, 0.13, 0.02, -0.135, -0.03), (0.14, 0.194, 0.08, -0.158, 0.05),
       (0.24, 0.198, 0.055, -0.147, 0.038), (0.35, 0.168, 0.016, -0.122, 0.004), (0.46, 0.141, 0.012, -0.1, 0),
       (0.57, 0.136, 0.012, -0.096, 0), (0.65, 0.116, 0.012, -0.084, 0), (0.695, 0.066, 0.012, -0.052, 0),
       (0.71, 0, 0, 0, 0)]
EYE = vec(0.118, 0.166, 0.268)
EYE_RADIUS = 0.074
GAZE = unit(vec(0.66, 0.2, 0.72))
# Degrees by which the pupil is turned toward the snout.
PUPIL_INSET = 6
NOSTRIL = vec(0.062, 0.108, 0.645)
GLOSS = Material('gloss', 0.2)
SOFT = Material('soft_skin', ROUGHNESS)


def modelled(points: Array) -> Array:
    """Raise the brows, cheeks and nostrils on the plain skull."""
    p = folded(points)
    outward = unit(points * (1, 1, 0) - Y * 0.03)
    swell = (0.052 * bell(p, EYE + (-0.015, 0.045, -0.045), (0.07, 0.06, 0.075))
             + 0.016 * bell(p, (0.2, 0.07, 0.19), (0.07, 0.05, 0.09)) + 0.022 * bell(p, NOSTRIL - Z * 0.015, 0.045))
    return points + outward * swell[..., None]


def mouth_lining(z: Array) -> Array:
    return mix(THROAT, GUM, smoothstep(0.18, 0.5, z))


def marked(colours: Array, points: Array, rise: Array) -> Array:
    """Paint the palate, smile and nostrils over the hide."""
    x, y, z = np.moveaxis(points, -1, 0)
    inside = smoothstep(0.0, 0.04, -rise - 0.42 - 0.6 * smoothstep(0.22, 0.1, z)) * smoothstep(0.715, 0.705, z)
    lip = smoothstep(-0.05, -0.12, rise) * smoothstep(0.19, 0.21, z)
    colours = mix(mix(colours, MOSS * 0.8, lip), mouth_lining(z), inside)
    # The line of the mouth carries on up the cheek and ends in a dimple.
    side_on = stack(0, y, z)
    smile = limb(side_on, *curve([(0, 0.004, 0.34, 0.002), (0, 0.03, 0.25, 0.007), (0, 0.064, 0.19, 0.007),
                                  (0, 0.104, 0.16, 0.005)], 8))
    dimple = limb(side_on, *curve([(0, 0.12, 0.19, 0.001), (0, 0.108, 0.157, 0.005), (0, 0.082, 0.138, 0.001)], 7))
    colours = mix(colours, FOREST * 0.3, smoothstep(0.002, -0.002, np.minimum(smile, dimple)) * (np.abs(x) > 0.15))
    nostril = length((folded(points) - NOSTRIL - (0.008, 0.004, 0.014)) / (0.017, 0.04, 0.019))
    return mix(colours, rgb(0x1C2412), smoothstep(1.1, 0.8, nostril))


def eye() -> list[Mesh]:
    sides = 20

    def shell(degrees: list[float], radius: Values, pole: Array, colours: list[Array], material: Material) -> Mesh:
        return dome(degrees, radius, pole, sides).painted(np.repeat(colours, sides + 1, axis=0), material).placed(EYE)

    forward = unit(np.cross(np.cross(GAZE, Y), GAZE))
    facing = np.column_stack([np.cross(GAZE, forward), GAZE, forward])
    black, white = rgb(0x0E0B08), rgb(0xFFFBEE)
    ball = shell([0, 16, 31, 32, 42, 45, 46, 68, 90, 115, 140], EYE_RADIUS, rotation(Y, -PUPIL_INSET) @ GAZE,
                 [black, black, black, rgb(0xF5B93E), AMBER * 0.7, AMBER * 0.15, *[white] * 3, *[white * 0.6] * 2],
                 GLOSS)

    def lid(degrees: float, radius: float) -> Mesh:
        return shell([0, 18, 36, 56, 76, 82, 87], vec(*[radius] * 6, EYE_RADIUS - 0.003),
                     facing @ rotation(X, degrees) @ Y, [*[MOSS * 0.85] * 4, MOSS, MOSS * 0.9, FOREST * 0.2], SOFT)

    glint = shell([0, 5, 9], EYE_RADIUS + 0.001, GAZE + (0.08, 0.3, -0.05), [white] * 3, GLOSS)
    arc = np.radians(np.linspace(-80, 80, 11))
    brow = EYE + stack(0.088 * np.sin(arc), -0.022 + 0.014 * np.cos(arc), 0.099 * np.cos(arc)) @ facing.T
    thickness = 0.02 * np.sin(np.linspace(0, np.pi, 11)) ** 0.6
    # The upper lid is the larger, so that it closes over the lower one.
    fixed = [lid(-127, EYE_RADIUS + 0.005), glint, tube(brow, thickness, 8, GAZE).painted(FOREST, SOFT)]
    return [ball.bound('eye_l'), lid(130, EYE_RADIUS + 0.008).bound('lid_l'), *(part.bound('head') for part in fixed)]


def lower_jaw() -> Mesh:
    z = np.concatenate([[-0.02, 0], np.linspace(0.03, 0.65, 14), [0.678, 0.697, 0.707, 0.71]])
    grid = hull_grid(JAW, z, 24)
    width = np.maximum(grid[..., 0].max(axis=1, keepdims=True), 1e-6)
    rise = -np.cos(np.linspace(0, 2 * np.pi, 25))
    trough = smoothstep(0.9, 0.3, np.abs(grid[..., 0]) / width) * (rise > 0) * smoothstep(0.7, 0.6, grid[..., 2])
    grid[..., 1] -= 0.03 * trough
    along, height = np.moveaxis(texels(stack(grid[..., 2], rise), 128, 128), -1, 0)
    outside = mix(CREAM, rgb(0xEDCB82), smoothstep(-0.7, 0.1, height))
    inside = smoothstep(0.42, 0.48, height) * smoothstep(0.7, 0.692, along)
    return loft(grid).painted(np.ones(3), Material('jaw', ROUGHNESS, mix(outside, mouth_lining(along), inside)))


def teeth(sections: list[tuple[float, float, float, float, float]], z: Array, height: float) -> list[Mesh]:
    """A left row of blunt teeth just inside the lip; a negative height hangs them downward."""
    tooth = lathe([(0.0115, -0.35), (0.0105, 0.25), (0.006, 0.8), (0, 1)], 5).painted(rgb(0xFFFDF4), GLOSS)
    widths = profile(sections, z)[:, 0]
    return [tooth.placed((width * 0.87 - 0.012, 0.002, at), np.diag([1, height * size, 1.2]))
            for width, at, size in zip(widths, z, np.linspace(0.75, 1.1, len(z)))]


def head_parts() -> list[Mesh]:
    tongue = loft(hull_grid([(0.14, 0.06, 0, -0.04, -0.02), (0.35, 0.078, -0.004, -0.05, -0.025),
                             (0.55, 0.056, -0.008, -0.045, -0.02), (0.59, 0, -0.02, -0.02, -0.02)],
                            vec(0.14, 0.3, 0.42, 0.5, 0.55, 0.58, 0.59), 10)).placed(Y * 0.01)
    upper = both_sides(teeth(SKULL, vec(0.38, 0.45, 0.52, 0.59, 0.64, 0.688), -0.025))
    lower = [lower_jaw(), tongue.painted(rgb(0xF08A8A), GLOSS),
             *both_sides(teeth(JAW, np.linspace(0.41, 0.68, 5), 0.024))]
    return both_sides(eye()) + [part.bound('head') for part in upper] + [part.bound('jaw') for part in lower]
