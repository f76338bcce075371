"""The mesh every model is assembled from."""
from __future__ import annotations

from dataclasses import dataclass, field, replace

import numpy as np
from mathutils.bvhtree import BVHTree

from maths import MIRROR, Array, Values, mix, spread_directions, unit

Face = tuple[int, ...]
Weights = dict[str, Array]


@dataclass(eq=False, frozen=True)
class Material:
    name: str
    roughness: float = 0.85
    # Linear RGB by row and column; row 0 is at v = 0.
    texture: Array | None = None
    colour: tuple[float, float, float] = (1.0, 1.0, 1.0)
    double_sided: bool = False


MATTE = Material('matte')


@dataclass(eq=False)
class Mesh:
    points: Array
    faces: list[Face]
    normals: Array
    colours: Array = field(default_factory=lambda: np.ones(3))
    uvs: Array = field(default_factory=lambda: np.zeros(2))
    material: Material = MATTE
    weights: Weights = field(default_factory=dict)

    def painted(self, colours: Values, material: Material | None = None) -> Mesh:
        return replace(self, colours=np.asarray(colours), material=material or self.material)

    def mapped(self, uvs: Array) -> Mesh:
        return replace(self, uvs=uvs)

    def bound(self, weights: Weights | str) -> Mesh:
        """Skin by per-vertex weights, or rigidly to the named joint."""
        return replace(self, weights={weights: np.ones(len(self.points))} if isinstance(weights, str) else weights)

    def placed(self, offset: Values, basis: Array = np.eye(3)) -> Mesh:
        faces = self.faces if np.linalg.det(basis) > 0 else [face[::-1] for face in self.faces]
        return replace(self, points=self.points @ basis.T + offset, faces=faces,
                       normals=unit(self.normals @ np.linalg.inv(basis)))

    def mirrored(self) -> Mesh:
        """The right-hand twin of a left-hand part."""
        weights = {right_name(name): weight for name, weight in self.weights.items()}
        return replace(self.placed(0, np.diag(MIRROR)), weights=weights)

    def trimmed(self, keep: Array) -> Mesh:
        """Drop the faces that have no kept vertex."""
        return replace(self, faces=[face for face in self.faces if keep[list(face)].any()])


def right_name(joint: str) -> str:
    return '_'.join('r' if word == 'l' else word for word in joint.split('_'))


def both_sides(parts: list[Mesh]) -> list[Mesh]:
    return parts + [part.mirrored() for part in parts]


def placed_all(parts: list[Mesh], offset: Values, basis: Array = np.eye(3)) -> list[Mesh]:
    return [part.placed(offset, basis) for part in parts]


def smooth_mesh(points: Array, faces: list[Face], outward: Values = None) -> Mesh:
    """Smooth across coincident vertices, wound to face outward (by default, away from the centroid)."""
    triangles = np.array([(f[0], f[i], f[i + 1]) for f in faces for i in range(1, len(f) - 1)])
    a, b, c = points[triangles.T]
    areas = np.cross(b - a, c - a)
    outward = np.broadcast_to(points - points.mean(axis=0) if outward is None else outward, points.shape)
    if np.sum(areas * outward[triangles[:, 0]]) < 0:
        faces, areas = [face[::-1] for face in faces], -areas
    welded = np.unique(np.round(points + 1.234e-7, 5), axis=0, return_inverse=True)[1].ravel()
    sums = np.zeros_like(points)
    for corner in triangles.T:
        np.add.at(sums, welded[corner], areas)
    # Quads that meet at a pole collapse to triangles.
    faces = [tuple(v for i, v in enumerate(face) if welded[v] != welded[face[i - 1]]) for face in faces]
    return Mesh(points, [face for face in faces if len(face) > 2], unit(sums[welded]))


def joined(parts: list[Mesh]) -> tuple[Array, list[Face]]:
    starts = np.cumsum([0] + [len(part.points) for part in parts]).tolist()
    faces = [tuple(int(i) + start for i in face) for part, start in zip(parts, starts) for face in part.faces]
    return np.vstack([part.points for part in parts]), faces


def ray_tree(parts: list[Mesh]) -> BVHTree:
    points, faces = joined(parts)
    return BVHTree.FromPolygons(points.tolist(), faces)


def occluded(parts: list[Mesh], reach: float, shade: Values, rays: int = 48) -> list[Mesh]:
    """Bake ambient occlusion within reach into the vertex colours, as a tint toward shade."""
    tree = ray_tree(parts)
    sphere = spread_directions(rays)

    def cover(point: Array, normal: Array) -> float:
        origin = (point + normal * reach * 0.04).tolist()
        # A sphere resting on the surface gives cosine-weighted directions.
        hits = [tree.ray_cast(origin, ray, reach)[3] for ray in unit(sphere + normal * 1.05).tolist()]
        return sum(1 - hit / reach for hit in hits if hit is not None) / rays

    return [part.painted(part.colours * mix(np.ones(3), shade, [cover(*v) for v in zip(part.points, part.normals)]))
            for part in parts]
