"""Arrays of any usual type and layout, as the ones that _native takes.

Each is a copy, so no other thread can change it once it has been checked.
"""
from __future__ import annotations

from typing import Any, Optional

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import ArgumentError

Shape = tuple[Optional[int], ...]  # None stands for any length

IDENTITY = np.eye(4)
IDENTITY.flags.writeable = False


def numbers_of(value: ArrayLike, name: str, *shapes: Shape) -> NDArray[Any]:
    """Keeps its type, and need not copy."""
    try:
        array = np.asarray(value)
    except (TypeError, ValueError) as error:
        raise ArgumentError(f"{name}: {error}") from None
    if array.dtype.kind not in "iuf":
        raise ArgumentError(f"{name} must be an array of numbers")
    for shape in shapes:
        if shape == array.shape or array.ndim == len(shape) and all(
                want in (None, got) for want, got in zip(shape, array.shape)):
            return array
    wanted = " or ".join(str(shape).replace("None", "n") for shape in shapes)
    raise ArgumentError(
        f"{name} must be of the shape {wanted}, not {array.shape}")


def doubles_of(value: ArrayLike, name: str,
               *shapes: Shape) -> NDArray[np.float64]:
    return np.array(numbers_of(value, name, *shapes), np.float64, order="C")


def transforms_of(value: ArrayLike, name: str,
                  may_stack: bool = False) -> NDArray[np.float64]:
    """Affine, 4 x 4 and read-only. The last row may be left out."""
    shapes: list[Shape] = [(4, 4), (3, 4)]
    shapes += [(None, 4, 4), (None, 3, 4)] * may_stack
    given = numbers_of(value, name, *shapes)
    matrix = np.empty(given.shape[:-2] + (4, 4))
    matrix[..., 3, :] = IDENTITY[3]
    matrix[..., :given.shape[-2], :] = given
    if not np.isfinite(matrix).all():
        raise ArgumentError(f"{name} is not finite")
    if (abs(matrix[..., 3, :] - IDENTITY[3]) > 1e-5).any():
        raise ArgumentError(f"{name} must end with the row 0, 0, 0, 1; "
                            "is it transposed?")
    matrix.flags.writeable = False
    return matrix


def colors_of(value: ArrayLike, name: str, shape: Shape) -> NDArray[np.uint8]:
    """RGBA, from RGB or RGBA in whole numbers to 255 or in floats to 1."""
    given = numbers_of(value, name, shape + (3,), shape + (4,))
    if given.dtype.kind == "f":
        given = np.rint(given.astype(np.float64) * 255)
    if not ((given >= 0) & (given <= 255)).all():
        raise ArgumentError(f"{name} must hold whole numbers from 0 to 255, "
                            "or floats from 0 to 1")
    colors = np.full(given.shape[:-1] + (4,), 255, np.uint8)
    colors[..., :given.shape[-1]] = given
    return colors
