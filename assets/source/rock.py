"""props/rock.glb: a boulder that closely fills the unit sphere."""
import numpy as np

from export import export
from maths import length, mix, noise, rgb, smoothstep, unit
from mesh import Mesh, smooth_mesh
from sculpt import carve
from shapes import geodesic


def boulder(seed: int, frequency: int, wear: float) -> Mesh:
    """A ball with flats worn into it, up to wear deep."""
    chance = np.random.default_rng(seed)
    ball = geodesic(frequency)
    facings = ball.points @ unit(chance.normal(size=(22, 3))).T
    flats = (1 - wear * chance.uniform(0.4, 1, 22)) / np.maximum(facings, 0.1)
    radius = -carve(0.02, -np.ones(len(flats)), *flats.T)
    points = ball.points * radius[:, None]
    stone = mix(rgb(0x77746F), rgb(0xABA597), 0.5 + 0.8 * noise(points * 2.3 + seed))
    stone *= 1 + 0.3 * smoothstep(1 - wear, 1, length(points))[:, None] - 0.15
    moss = smoothstep(0.55, 0.85, points[:, 1] + 0.6 * noise(points * 2 - seed))
    return smooth_mesh(points, ball.faces).painted(mix(stone, rgb(0x728A45), 0.8 * moss))


def build() -> None:
    export('props/rock.glb', [boulder(4, 7, 0.12)])
