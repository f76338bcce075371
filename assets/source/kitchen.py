"""props/table.glb has a stool at its origin and a pot of soup on a table at +Z; spoon.glb hangs from its grip."""
from export import export
from maths import Y, Z, rgb
from mesh import Material, Mesh
from shapes import ellipsoid, lathe, tube
from woodwork import board, turned

TOP = 0.68
GLAZE = Material('glaze', 0.3, double_sided=True)


def furniture() -> list[Mesh]:
    wood = rgb(0xC79A62)
    parts = [board((1.2, 0.035, 0.17), wood * (1 - 0.04 * (plank % 2)), plank)
             .placed((0, TOP - 0.0175, 0.385 + 0.172 * plank)) for plank in range(4)]
    parts += [board((0.06, TOP - 0.03, 0.06), wood * 0.85, 4).placed((x, TOP / 2 - 0.015, z))
              for x in (-0.52, 0.52) for z in (0.37, 0.92)]
    parts.append(board((0.38, 0.04, 0.3), wood, 5, 0.015).placed((0, 0.41, -0.04)))
    return parts + [turned([(0.018, 0), (0.024, 0.39)], 8, wood * 0.85).placed((x, 0, z - 0.04))
                    for x in (-0.15, 0.15) for z in (-0.11, 0.11)]


def crockery() -> list[Mesh]:
    pot = [lathe([(0.13, 0), (0.165, 0.02), (0.175, 0.11), (0.188, 0.122), (0.172, 0.124), (0.162, 0.07)], 28)
           .painted(rgb(0x2F6F8F), GLAZE),
           lathe([(0.165, 0.085), (0, 0.085)], 28, Y).painted(rgb(0xE58A2E), GLAZE)]
    pot += [ellipsoid((x, 0.085, z), (0.014, 0.008, 0.014), 6).painted(rgb(0x6DA63C))
            for x, z in ((0.08, 0.05), (-0.1, 0.03), (0.02, -0.11), (-0.04, 0.1), (0.11, -0.05))]
    bowl = lathe([(0.04, 0), (0.075, 0.025), (0.09, 0.06), (0.082, 0.058), (0.06, 0.022), (0, 0.012)], 20)
    loaf = ellipsoid((0.36, TOP + 0.035, 0.82), (0.13, 0.05, 0.065), 14).painted(rgb(0xC98B45))
    return [*(part.placed((-0.08, TOP, 0.56)) for part in pot), loaf,
            bowl.painted(rgb(0xF1ECDF), GLAZE).placed((-0.42, TOP, 0.8))]


def build() -> None:
    export('props/table.glb', [*furniture(), *crockery()])
    wood = rgb(0xE0BC86)
    export('props/spoon.glb', [tube([(0, 0.08, 0), (0, -0.1, 0), (0, -0.24, 0)], 0.011, 8, Z).painted(wood),
                               ellipsoid((0, 0.08, 0), (0.013, 0.013, 0.013), 8).painted(wood),
                               ellipsoid((0, -0.26, 0), (0.028, 0.042, 0.011), 12).painted(wood)])
