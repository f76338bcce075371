"""Lofted and swept surfaces."""
from dataclasses import replace
from itertools import product

import numpy as np
from mathutils.geometry import convex_hull_2d

from maths import Array, Values, Y, mix, profile, rotation_between, stack, turns, unit
from mesh import Face, Mesh, smooth_mesh


def loft(grid: Array, outward: Values = None) -> Mesh:
    """Skin a (rows, columns, 3) grid of points; u runs along a row and v across the rows."""
    rows, columns = grid.shape[:2]
    corners = (row * columns + column for row in range(rows - 1) for column in range(columns - 1))
    faces: list[Face] = [(i, i + 1, i + columns + 1, i + columns) for i in corners]
    uvs = stack(np.linspace(0, 1, columns), np.linspace(0, 1, rows)[:, None])
    return smooth_mesh(grid.reshape(-1, 3), faces, outward).mapped(uvs.reshape(-1, 2))


def lathe(outline: Values, sides: int, outward: Values = None) -> Mesh:
    """Turn (radius, height) pairs about +Y."""
    radius, height = np.array(outline, dtype=float).T[..., None]
    return loft(stack(radius * np.sin(turns(sides)), height, radius * np.cos(turns(sides))), outward)


def ellipsoid(centre: Values, radii: Values, sides: int = 10) -> Mesh:
    latitude = np.linspace(0, np.pi, sides // 2 + 2)
    return lathe(stack(np.sin(latitude), np.cos(latitude)), sides).placed(centre, np.eye(3) * radii)


def dome(degrees: Values, radius: Values, pole: Values, sides: int) -> Mesh:
    """Part of a sphere about the origin, with a ring at each angle from the pole's direction."""
    angle = np.radians(degrees)
    rings = lathe(stack(radius * np.sin(angle), radius * np.cos(angle)), sides)
    return replace(rings, normals=unit(rings.points)).placed(0, rotation_between(Y, pole))


def tube(path: Values, radius: Values, sides: int = 6, up: Values = (0.02, 1, 0.03), depth: Values = None) -> Mesh:
    """Sweep an ellipse along a path: depth is its half-size toward up, radius its half-size across."""
    path = np.array(path, dtype=float)
    tangents = np.gradient(path, axis=0)
    if np.allclose(path[0], path[-1]):
        tangents[0] = tangents[-1] = path[1] - path[-2]
    across = unit(np.cross(tangents, up))
    above = unit(np.cross(across, tangents))
    across = across * np.reshape(radius, (-1, 1))
    above = above * np.reshape(radius if depth is None else depth, (-1, 1))
    angle = turns(sides)[:, None]
    offsets = across[:, None] * np.cos(angle) + above[:, None] * np.sin(angle)
    return loft(path[:, None] + offsets, offsets.reshape(-1, 3))


def block(size: Values, bevel: float) -> Mesh:
    """A chamfered box about the origin, shaded with flat sides and round edges."""
    signs = np.repeat(list(product((-1, 1), repeat=3)), 3, axis=0)
    normals = signs * np.tile(np.eye(3), (8, 1))
    points = signs * (np.array(size) / 2 - bevel) + normals * bevel
    faces: list[Face] = []
    for facing in (np.array(way) for way in product((-1, 0, 1), repeat=3) if any(way)):
        members = np.flatnonzero(np.isclose(points @ facing, (points @ facing).max()))
        across = np.cross(facing, (0.3, 0.5, 0.9))
        flat = stack(points[members] @ across, points[members] @ np.cross(facing, across))
        face = members[convex_hull_2d(flat.tolist())]
        a, b, c = points[face[:3]]
        faces.append(tuple(face if np.cross(b - a, c - a) @ facing > 0 else face[::-1]))
    return Mesh(points, faces, normals)


def texels(grid: Array, height: int, width: int) -> Array:
    """The value of a loft's grid under each texel of its texture."""
    for count in (height, width):
        at = (np.arange(count) + 0.5) / count * (len(grid) - 1)
        index = at.astype(int)
        grid = mix(grid[index], grid[index + 1], (at - index)[:, None]).swapaxes(0, 1)
    return grid


def hull_grid(sections: Values, z: Array, sides: int) -> Array:
    """Rings about +Z from (z, half-width, top, bottom, height of the widest point) rows; the seam is underneath."""
    width, top, bottom, widest = profile(sections, z).T[..., None]
    rise = -np.cos(turns(sides))
    return stack(width * np.sin(turns(sides)), widest + rise * np.where(rise > 0, top - widest, widest - bottom),
                 z[:, None])
