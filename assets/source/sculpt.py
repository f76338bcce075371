"""Signed distance fields: blending them, meshing them and laying details on them."""
from dataclasses import replace
from typing import Callable

import bpy
import numpy as np

from maths import Array, Values, Z, length, stack, unit
from mesh import Mesh, smooth_mesh

Field = Callable[[Array], Array]


def folded(points: Array) -> Array:
    """Fold the right side onto the left, so that one shape stands for a symmetric pair."""
    return stack(np.abs(points[..., 0]), points[..., 1], points[..., 2])


def egg(points: Array, centre: Values, radii: Values) -> Array:
    scaled = (points - centre) / radii + 1e-9
    return length(scaled) * (length(scaled) - 1) / length(scaled / radii)


def limb(points: Array, *knots: Values) -> Array:
    """Tapered capsules through (x, y, z, radius) knots."""
    distances = []
    for start, end in zip(np.array(knots), np.array(knots[1:])):
        span, offset = end - start, points - start[:3]
        t = np.clip(offset @ span[:3] / (span[:3] @ span[:3]), 0, 1)
        distances.append(length(offset - t[..., None] * span[:3]) - start[3] - t * span[3])
    return np.min(distances, axis=0)


def blend(fillet: float, shape: Array, *others: Array) -> Array:
    for other in others:
        overlap = np.maximum(fillet - np.abs(shape - other), 0)
        shape = np.minimum(shape, other) - overlap ** 2 / (4 * fillet)
    return shape


def carve(fillet: float, shape: Array, *cutters: Array) -> Array:
    return -blend(fillet, -shape, *cutters)


def normals_of(field: Field, points: Array, step: float = 0.002) -> Array:
    return unit(stack(*(field(points + axis) - field(points - axis) for axis in np.eye(3) * step)))


def settle(field: Field, points: Array) -> Array:
    """Move points to the nearest surface."""
    for _ in range(4):
        points = points - normals_of(field, points) * field(points)[..., None]
    return points


def land(field: Field, points: Array, direction: Values) -> Array:
    """March points along a direction until they meet the surface."""
    for _ in range(40):
        points = points + direction * 0.7 * field(points)[..., None]
    return points


def from_front(field: Field, flat: Array, lift: Values = 0.0) -> Array:
    """Project (x, y) points onto the +Z side of a surface and lift them off it."""
    points = land(field, stack(flat[..., 0], flat[..., 1], 0.3), -Z)
    return points + Z * np.asarray(lift)[..., None]


def _surface_net(field: Field, low: Values, high: Values, cell: float) -> Mesh:
    grid = stack(*np.meshgrid(*(np.arange(a, b, cell) for a, b in zip(low, high)), indexing='ij'))
    inside = np.zeros(grid.shape[:3], dtype=bool)
    inside[1:-1, 1:-1, 1:-1] = [field(layer) < 0 for layer in grid[1:-1, 1:-1, 1:-1]]
    strides = np.array(inside.strides)
    quads = []
    for axis in range(3):
        u, v = strides[(axis + 1) % 3], strides[(axis + 2) % 3]
        crossings = np.flatnonzero(inside != np.roll(inside, -1, axis))
        cells = crossings[:, None] - [u + v, v, 0, u]
        quads.append(np.where(inside.ravel()[crossings, None], cells, cells[:, ::-1]))
    used, indices = np.unique(np.vstack(quads), return_inverse=True)
    points = settle(field, grid.reshape(-1, 3)[used] + cell / 2)
    return Mesh(points, indices.reshape(-1, 4).tolist(), points)


def sculpted(field: Field, low: Values, high: Values, cell: float, triangles: int, even: bool = False) -> Mesh:
    """Mesh a field within a box. Even quads suit surfaces that bend; otherwise triangles gather at the detail."""
    dense = _surface_net(field, low, high, cell)
    data = bpy.data.meshes.new('sculpt')
    # QuadriFlow rejects edges under 0.1 mm, so work enlarged.
    enlargement = 100
    data.from_pydata((dense.points * enlargement).tolist(), [], dense.faces)
    scratch = bpy.data.objects.new('sculpt', data)
    bpy.context.collection.objects.link(scratch)
    bpy.context.view_layer.objects.active = scratch
    if even:
        data.remesh_voxel_size = cell * enlargement
        bpy.ops.object.voxel_remesh()
        bpy.ops.object.quadriflow_remesh(target_faces=triangles // 2, use_mesh_symmetry=False, seed=1)
    else:
        scratch.modifiers.new('reduce', 'DECIMATE').ratio = triangles / (2 * len(dense.faces))
        bpy.ops.object.modifier_apply(modifier='reduce')
    points = settle(field, np.array([vertex.co for vertex in scratch.data.vertices]) / enlargement)
    faces = [tuple(polygon.vertices) for polygon in scratch.data.polygons]
    bpy.data.objects.remove(scratch)
    return replace(smooth_mesh(points, faces), normals=normals_of(field, points, cell * 0.7))
