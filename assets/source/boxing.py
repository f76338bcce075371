"""props/bag.glb hangs from its origin, gallows.glb holds it 2.45 m above its own, and glove.glb fits a fist on +Z."""
from export import export
from maths import X, Y, Z, rgb, rotation
from mesh import Material
from shapes import ellipsoid, lathe, tube
from woodwork import IRON, IRON_COLOUR, board

LEATHER = Material('leather', 0.45)
RED = rgb(0xC2352B)
CREAM = rgb(0xEFE3C8)


def build() -> None:
    outline = [(0, -1.45), (0.1, -1.44), (0.145, -1.4), (0.155, -1.3), (0.155, -0.92), (0.14, -0.84), (0.08, -0.8),
               (0.02, -0.76)]
    bands = [lathe([(0.156, height - 0.03), (0.159, height), (0.156, height + 0.03)], 20).painted(CREAM, LEATHER)
             for height in (-1.27, -0.97)]
    rope = tube([(0, 0, 0), (0, -0.4, 0), (0, -0.78, 0)], 0.011, up=Z).painted(IRON_COLOUR, IRON)
    export('props/bag.glb', [lathe(outline, 20).painted(rgb(0x8A4B2A), LEATHER), *bands, rope])

    wood = rgb(0xB98E5C)
    export('props/gallows.glb', [
        board((0.11, 2.56, 0.11), wood, 0).placed((1.15, 1.28, 0)),
        board((1.4, 0.1, 0.09), wood, 1).placed((0.55, 2.5, 0)),
        board((0.75, 0.07, 0.07), wood * 0.9, 2).placed((0.88, 2.21, 0), rotation(Z, -45)),
        board((0.12, 0.08, 0.8), wood * 0.9, 3).placed((1.15, 0.04, 0))])

    cuff = lathe([(0.036, -0.05), (0.047, -0.045), (0.049, 0.02), (0.04, 0.035)], 14).placed(0, rotation(X, 90))
    export('props/glove.glb', [ellipsoid((0, 0, 0.085), (0.066, 0.07, 0.088), 16).painted(RED, LEATHER),
                               ellipsoid(Y * 0.055 + Z * 0.075, (0.032, 0.03, 0.05), 10).painted(RED * 0.9, LEATHER),
                               cuff.painted(CREAM, LEATHER)])
