"""props/rock.glb: a boulder that closely fills the unit sphere."""
import numpy as np

from export import export
from maths import Array, length, mix, noise, rgb, smoothstep, spread_directions, unit
from mesh import Mesh
from sculpt import carve, sculpted


def boulder(seed: int, triangles: int, flats: int, wear: float) -> Mesh:
    """A ball with flats worn into it, up to wear deep."""
    chance = np.random.default_rng(seed)
    facings = unit(spread_directions(flats) + chance.normal(0, 0.13, (flats, 3)))
    offsets = 1 - wear * chance.uniform(0.55, 1, flats)

    def worn(points: Array) -> Array:
        return carve(0.025, length(points) - 1, *(offset - points @ way for way, offset in zip(facings, offsets)))

    rock = sculpted(worn, [-1.1] * 3, [1.1] * 3, 0.04, triangles)
    stone = mix(rgb(0x77746F), rgb(0xABA597), 0.5 + 0.7 * noise(rock.normals * 2.3 + seed))
    # Exposed edges weather paler.
    stone *= 0.85 + 0.4 * smoothstep(1 - wear, 1, length(rock.points))[:, None]
    moss = smoothstep(0.6, 0.8, rock.normals[:, 1] + 0.5 * noise(rock.points * 2 - seed))
    return rock.painted(mix(stone, rgb(0x728A45), 0.8 * moss))


def build() -> None:
    export('props/rock.glb', [boulder(4, 490, 30, 0.13)])
