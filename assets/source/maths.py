"""Array maths shared by the models. Space is glTF's throughout: metres, +Y up, +Z forward, +X the model's left."""
from typing import Any

import numpy as np
from mathutils import Quaternion, Vector, noise as perlin

Array = np.ndarray[Any, Any]
# Anything numpy broadcasts: a number, a tuple or an array.
Values = Any

X, Y, Z = np.eye(3)
MIRROR = np.array([-1.0, 1.0, 1.0])


def vec(*components: float) -> Array:
    return np.array(components, dtype=float)


def length(vectors: Values) -> Array:
    return np.sqrt(np.einsum('...i,...i', vectors, vectors))


def unit(vectors: Values) -> Array:
    return np.asarray(vectors) / np.maximum(length(vectors), 1e-12)[..., None]


def smoothstep(start: Values, end: Values, value: Values) -> Array:
    """0 at start and 1 at end; start may be the larger."""
    t = np.clip((value - start) / (end - start), 0, 1)
    return t * t * (3 - 2 * t)


def bell(points: Array, centre: Values, radii: Values) -> Array:
    return np.exp(-length((points - centre) / radii) ** 2)


def mix(first: Values, second: Values, amount: Values) -> Array:
    """Blend vectors or colours, with one amount for each."""
    return first + (np.asarray(second) - first) * np.asarray(amount)[..., None]


def rgb(code: int) -> Array:
    """Linear colour of an sRGB hex code."""
    encoded = vec(code >> 16, code >> 8 & 255, code & 255) / 255
    return np.where(encoded < 0.04045, encoded / 12.92, ((encoded + 0.055) / 1.055) ** 2.4)


def rotation(axis: Values, degrees: float) -> Array:
    return np.array(Quaternion(axis, np.radians(degrees)).to_matrix())


def rotation_between(start: Values, end: Values) -> Array:
    """The shortest rotation from one direction to another."""
    return np.array(Vector(start).rotation_difference(Vector(end)).to_matrix())


def turns(count: int) -> Array:
    """Angles round a circle, the first repeated at the end so that a texture can wrap."""
    return np.linspace(0, 2 * np.pi, count + 1)


def stack(*components: Values) -> Array:
    return np.stack(np.broadcast_arrays(*components), axis=-1).astype(float)


def spread_directions(count: int) -> Array:
    """Unit vectors spaced evenly over the sphere, along a golden-angle spiral."""
    height = np.linspace(-1, 1, count + 2)[1:-1]
    spiral = np.arange(count) * np.pi * (3 - 5 ** 0.5)
    return stack(np.cos(spiral) * np.sqrt(1 - height ** 2), height, np.sin(spiral) * np.sqrt(1 - height ** 2))


def noise(points: Array) -> Array:
    """Perlin noise, roughly -1 to 1."""
    values = [perlin.noise(point, noise_basis='PERLIN_ORIGINAL') for point in points.reshape(-1, 3).tolist()]
    return np.reshape(values, points.shape[:-1])


def profile(table: Values, at: Values) -> Array:
    """Interpolate a table's other columns over its first, smoothly and without overshoot."""
    rows = np.array(table, dtype=float)
    keys, values = rows[:, 0], rows[:, 1:]
    spans = np.diff(keys)[:, None]
    slopes = np.diff(values, axis=0) / spans
    product, total = slopes[:-1] * slopes[1:], slopes[:-1] + slopes[1:]
    tangents = np.vstack([slopes[0], 2 * np.maximum(product, 0) / np.where(total == 0, 1, total), slopes[-1]])
    i = np.clip(np.searchsorted(keys, at) - 1, 0, len(keys) - 2)
    t = np.clip((np.asarray(at) - keys[i])[..., None] / spans[i], 0, 1)
    eased = values[i] + (values[i + 1] - values[i]) * t * t * (3 - 2 * t)
    return eased + spans[i] * t * (1 - t) * (tangents[i] * (1 - t) - tangents[i + 1] * t)


def curve(controls: Values, count: int) -> Array:
    """Sample a smooth curve through the control rows."""
    keys = np.linspace(0, 1, len(controls))
    return profile(np.column_stack([keys, controls]), np.linspace(0, 1, count))
