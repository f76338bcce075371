"""Timber and the things made of it. Each prop stands on y = 0 at the origin."""
import numpy as np

from maths import Array, Values, Y, Z, bell, mix, noise, rgb, rotation, smoothstep, stack, turns
from mesh import Material, Mesh
from shapes import block, lathe

# The texture holds this many boards, one above another, with their grain along u.
BOARDS = 8
IRON = Material('iron', 0.45)
IRON_COLOUR = rgb(0x454A50)


def _grain() -> Array:
    u, v = np.meshgrid(np.linspace(0, 1, 512), np.linspace(0, BOARDS, 512))
    board, across = np.floor(v), v % 1
    knots = bell(stack(u, across), stack(0.2 + board * 0.37 % 0.6, 0.3 + board * 0.23 % 0.4), (0.022, 0.16))
    flow = across + 0.3 * noise(stack(u * 3.3, across * 1.2, board * 3.7)) + 0.4 * knots
    lines = smoothstep(0.4, 1, np.sin(flow * 36 + 3 * noise(stack(u * 5, flow * 4, board + 0.5))))
    tone = 0.86 - 0.16 * lines + 0.22 * noise(stack(u * 7, flow * 17, board + 0.3)) - 0.4 * knots ** 2
    tone *= 1 - 0.3 * smoothstep(0.4, 0.5, np.abs(across - 0.5))
    nails = bell(stack(np.abs(u - 0.5), np.abs(across - 0.5)), (0.41, 0.22), (0.0045, 0.045))
    return mix(tone[..., None] ** (1, 1.08, 1.16), rgb(0x38302C), smoothstep(0.2, 0.5, nails))


WOOD = Material('wood', 0.85, _grain())


def board(size: Values, colour: Array, pattern: int, bevel: float = 0.008) -> Mesh:
    """A board about the origin, its grain along its longest side."""
    timber = block(size, bevel)
    _, across, along = np.argsort(size)
    unit_box = timber.points / size + 0.5
    # The narrow edges take their own stretch of grain instead of one smeared row.
    v = np.where(timber.normals[:, across] != 0, unit_box[:, 3 - across - along], unit_box[:, across])
    return timber.painted(colour, WOOD).mapped(stack(unit_box[:, along], (pattern % BOARDS + v) / BOARDS))


def turned(outline: Values, sides: int, colour: Array, staves: int = BOARDS) -> Mesh:
    """Round timber with an upright grain and no nails."""
    timber = lathe(outline, sides)
    height = timber.points[:, 1]
    u = 0.12 + 0.76 * (height - height.min()) / np.ptp(height)
    return timber.painted(colour, WOOD).mapped(stack(u, timber.uvs[:, 0] * staves / BOARDS))


def hoop(radius: float, height: float, width: float, flare: float, sides: int) -> Mesh:
    outline = [(radius - flare, height - width / 2), (radius + flare, height + width / 2),
               (radius + flare - 0.012, height + width / 2 + 0.004)]
    return lathe(outline, sides).painted(IRON_COLOUR, IRON)


def barrel(colour: Array) -> list[Mesh]:
    staves = turned([(0.25, 0), (0.295, 0.2), (0.312, 0.41), (0.295, 0.62), (0.25, 0.82), (0.228, 0.82), (0.226, 0.77)],
                    14, colour, 14)
    lid = lathe([(0.23, 0.785), (0, 0.785)], 14, Y)
    lid = lid.painted(colour * 1.15, WOOD).mapped(lid.points[:, [0, 2]] * (1.5, 1.1) + 0.5)
    bands = [(0.274, 0.07, 0.005), (0.308, 0.26, 0.002), (0.308, 0.56, -0.002), (0.274, 0.75, -0.005)]
    return [staves, lid, *(hoop(radius, height, 0.045, flare, 14) for radius, height, flare in bands)]


def crate(size: float, colour: Array) -> list[Mesh]:
    core = block([size * 0.92] * 3, 0.002)
    x, y, z = (core.points / size + 0.5).T
    facing_x, facing_y = np.abs(core.normals[:, :2].T) > 0.5
    uvs = stack(np.where(facing_x, z, x), np.where(facing_y, z, y) * 4 / BOARDS)
    parts = [core.painted(colour * 0.8, WOOD).mapped(uvs)]
    batten = size * 0.13
    edge = (size - batten) / 2
    for index, angle in enumerate(np.degrees(turns(4)[:-1])):
        side = [board((batten, size, batten), colour, index).placed((edge, 0, edge)),
                *(board((size - 2 * batten, batten, batten * 0.9), colour * 1.08, index + 3)
                  .placed((0, level, edge)) for level in (-edge, edge))]
        if index % 2 == 0:
            side.append(board((size * 1.12, batten, batten * 0.6), colour, index).placed(Z * edge, rotation(Z, 45)))
        parts += [piece.placed(0, rotation(Y, angle)) for piece in side]
    return [part.placed(Y * size / 2) for part in parts]
