"""creature.glb: a plesiosaur, its neck straight along +Z."""
import numpy as np

from creature_head import SKULL, SKULL_RINGS, SOFT, head_parts, marked, modelled
from creature_rig import FLIPPERS, HEAD, NECK_LINK, SWIM, Flipper, skeleton, spine_weights
from creature_skin import AMBER, ROUGHNESS, hide, saddles, spots
from export import export
from maths import Array, Y, mix, profile, rgb, smoothstep, stack, turns, unit, vec
from mesh import Material, Mesh, both_sides
from rig import chain_weights, mix_weights
from sculpt import land, normals_of
from shapes import hull_grid, loft, texels

# z, half-width, top, bottom, height of the widest point.
SECTIONS = [(-3.6, 0, 0.03, 0.03, 0.03), (-3.55, 0.022, 0.06, 0, 0.03), (-3.1, 0.08, 0.13, -0.07, 0.03),
            (-2.4, 0.18, 0.24, -0.17, 0.03), (-1.7, 0.35, 0.37, -0.31, 0.01), (-1.0, 0.62, 0.55, -0.47, -0.03),
            (0, 0.76, 0.67, -0.57, -0.05), (0.75, 0.69, 0.61, -0.51, -0.03), (1.35, 0.48, 0.5, -0.35, 0.04),
            (1.9, 0.335, 0.42, -0.225, 0.09), (2.8, 0.25, 0.355, -0.155, 0.1), (4.4, 0.185, 0.29, -0.09, 0.1),
            *(np.add(row, (HEAD[2], 0, HEAD[1], HEAD[1], HEAD[1])) for row in SKULL)]
SIDES = 32


def rise_at(points: Array) -> Array:
    """Height on the trunk, from -1 under the belly to 1 along the back."""
    _, top, bottom, widest = np.moveaxis(profile(SECTIONS, points[..., 2]), -1, 0)
    above = points[..., 1] - widest
    return above / np.where(above > 0, top - widest, widest - bottom)


def trunk_distance(points: Array) -> Array:
    width = profile(SECTIONS, points[..., 2])[..., 0]
    return (np.hypot(points[..., 0] / width, rise_at(points)) - 1) * width


def trunk() -> Mesh:
    """One skin from the tip of the tail to the snout, with two rings to each link of the neck."""
    z = np.concatenate([[-3.6, -3.58], np.linspace(-3.53, 1.34, 31), np.arange(1.5, HEAD[2] - 0.2, NECK_LINK / 2),
                        HEAD[2] + SKULL_RINGS])
    grid = modelled(hull_grid(SECTIONS, z, SIDES) - HEAD) + HEAD
    points = texels(grid, 2048, 512)
    rise = np.broadcast_to(-np.cos((np.arange(512) + 0.5) / 512 * 2 * np.pi), points.shape[:2])
    along = points[..., 2]
    girth = profile(SECTIONS, along[:, 0])[:, :1]
    plain_face = smoothstep(HEAD[2] + 0.2, HEAD[2] - 0.05, along)
    sizes = (0.013 + 0.058 * girth) * (rise > 0.12) * (0.55 + 0.45 * plain_face) * (along < HEAD[2] + 0.2)
    colours = hide(points, rise, saddles(points, rise) * plain_face, spots(points, sizes, 800, 3))
    folds = smoothstep(0.85, 1, np.cos(along * 2 * np.pi / 0.125)) * smoothstep(-0.45, -0.7, rise) * plain_face
    colours = marked(mix(colours, rgb(0xD9BB7C), 0.55 * folds), points - HEAD, rise)
    return loft(grid).painted(np.ones(3), Material('hide', ROUGHNESS, colours))


def paddle(flipper: Flipper) -> Mesh:
    """A hydrofoil whose root flares into the trunk."""
    stations = np.concatenate([np.linspace(0.14, 0.9, 13), [0.945, 0.98, 0.995, 1]])
    chord, thickness = flipper.length * profile(
        [(0.14, 0.1, 0.056), (0.22, 0.108, 0.046), (0.47, 0.165, 0.031), (0.7, 0.138, 0.02), (0.9, 0.072, 0.012),
         (0.98, 0.029, 0.006), (1, 0, 0)], stations).T[..., None, None]
    angle = turns(16)[:, None]
    ahead = -np.cos(angle) * flipper.forward
    above = np.sin(angle) * unit(np.cross(flipper.forward, flipper.axis))
    blade = flipper.centre(stations)[:, None] + chord * ahead + thickness * above * (1 - 0.3 * np.cos(angle))
    inward = -unit(flipper.root * (1, 0, 0.25))

    def on_trunk(half_chord: float, half_height: float) -> Array:
        ring = flipper.root + flipper.length * (half_chord * ahead + half_height * above)
        return land(trunk_distance, ring - inward * 0.3, inward)

    rim, corner = on_trunk(0.19, 0.128) + inward * 0.008, on_trunk(0.105, 0.072)
    t = np.linspace(0, 0.8, 5)[:, None]
    grid = np.concatenate([mix(mix(rim, corner, t), mix(corner, blade[0], t), t), blade])
    reach = np.concatenate([0.14 * t[:, 0] ** 2, stations])[:, None]

    # The markings carry on from the trunk, then follow the blade's own top and bottom.
    rise = rise_at(grid) + (0.95 * np.sin(angle.T) - 0.12 - rise_at(grid)) * smoothstep(0, 0.2, reach)
    points = texels(grid, 512, 256)
    height, span = np.moveaxis(texels(stack(rise, reach), 512, 256), -1, 0)
    bands = smoothstep(-0.1, 0.1, np.cos(span * 29 + 1.5 * height) - 1.1 + 1.3 * height) * smoothstep(0.15, 0.25, span)
    sizes = 0.045 * (1.15 - span) * (height > 0.25) * (span > 0.1)
    colours = hide(points, height, bands, spots(points, sizes, 110, 5))
    outward = np.broadcast_to(above, grid.shape).reshape(-1, 3)
    skin = loft(grid, outward).painted(np.ones(3), Material(f'{flipper.name}_flipper', ROUGHNESS, colours))
    skin.normals[:len(rim)] = normals_of(trunk_distance, rim)
    along = np.repeat(reach, len(rim))
    own = chain_weights(flipper.joints, along, flipper.stations[1:], 0.16)
    return skin.bound(mix_weights(spine_weights(skin.points), own, smoothstep(0, 0.15, along)))


def crest() -> list[Mesh]:
    """Soft swept-back plates from the crown to the tail."""
    plates, z = [], HEAD[2] + 0.12
    rows = vec(-0.3, 0.35, 0.8, 1)[:, None]
    radius = vec(1, 0.85, 0.45, 0)[:, None]
    while z > -3.4:
        size = profile([(-3.4, 0.05), (-1.8, 0.11), (0, 0.15), (2, 0.11), (5.6, 0.065), (6.6, 0.08)], z)[0]
        points = size * stack(0.24 * radius * np.sin(turns(6)), rows, radius * np.cos(turns(6)) - 0.45 * rows)
        points[..., 2] += z
        plate = loft(points + Y * profile(SECTIONS, points[..., 2])[..., 1:2])
        plates.append(plate.painted(mix(rgb(0xB8702C), AMBER * 1.15, np.repeat(rows.clip(0), 7)), SOFT))
        z -= size * 1.9 + 0.06
    return plates


def build() -> None:
    parts = [part.bound(spine_weights(part.points)) for part in (trunk(), *crest())]
    parts += both_sides([paddle(flipper) for flipper in FLIPPERS]) + [part.placed(HEAD) for part in head_parts()]
    export('creature.glb', parts, skeleton(), SWIM)
