"""props/bench.glb: a small workbench about its origin, 0.8 m along X and 0.4 m along Z, with its top at 0.82 m."""
from export import export
from maths import rgb
from woodwork import board

TOP = 0.82


def build() -> None:
    wood = rgb(0xC79A62)
    parts = [board((0.8, 0.06, 0.132), wood * (1 - 0.04 * (plank % 2)), plank)
             .placed((0, TOP - 0.03, 0.134 * (plank - 1))) for plank in range(3)]
    parts += [board((0.055, TOP - 0.05, 0.055), wood * 0.85, 4).placed((x, TOP / 2 - 0.025, z))
              for x in (-0.33, 0.33) for z in (-0.14, 0.14)]
    parts += [board((0.035, 0.05, 0.3), wood * 0.9, 5).placed((x, 0.25, 0)) for x in (-0.33, 0.33)]
    export('props/bench.glb', [*parts, board((0.68, 0.05, 0.035), wood * 0.9, 3).placed((0, 0.25, 0))])
