"""Cameras from the matrices of computer vision."""
from __future__ import annotations

from typing import Literal, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import doubles_of, transforms_of
from ._errors import ArgumentError

# A row for each camera, and whether they are a stack, OpenGL's and parallel.
Table = tuple[NDArray[np.float64], bool, bool, bool]

# Of camera_row in native/jobs.c.
_SIZE, _LENS, _POSE, _COLUMNS = slice(2), slice(2, 6), slice(6, 18), 18
_LENS_PLACES = ..., (0, 1, 0, 1), (0, 1, 2, 2)
_LARGEST_INT = 2 ** 31 - 1


def _lens_of(intrinsics: ArrayLike) -> NDArray[np.float64]:
    matrix = doubles_of(intrinsics, "intrinsics", (3, 3), (None, 3, 3))
    others = matrix[..., (0, 1, 2, 2, 2), (1, 0, 0, 1, 2)]
    if (others != (0, 0, 0, 0, 1)).any():
        raise ArgumentError("intrinsics must be [[fx, 0, cx], [0, fy, cy], "
                            "[0, 0, 1]], with no skew")
    lens: NDArray[np.float64] = matrix[_LENS_PLACES]
    return lens


def _size_of(size: ArrayLike) -> NDArray[np.float64]:
    sides = doubles_of(size, "size", (2,))
    if not all(1 <= side <= _LARGEST_INT and side == int(side)
               for side in sides.tolist()):
        raise ArgumentError("size must be two whole numbers from 1")
    return sides


class Camera:
    """A camera, or a stack of them, for the keyword `camera`.

    `intrinsics` is [[fx, 0, cx], [0, fy, cy], [0, 0, 1]], with cy from the
    top. `pose` is 4 x 4, from the camera's coordinates to the world's. Either
    may be a stack, which gives a frame for each. `size` is (width, height).

    In the "opencv" convention the camera's y runs down and its z forward, and
    pixels' centres are whole numbers. In "opengl", y runs up and z backward,
    and the first pixel's centre is at 0.5. In a parallel projection, fx and
    fy are pixels to a model unit.
    """

    def __init__(
            self, intrinsics: ArrayLike, pose: ArrayLike, size: ArrayLike, *,
            convention: Literal["opencv", "opengl"] = "opencv",
            projection: Literal["perspective", "parallel"] = "perspective",
    ) -> None:
        if convention not in ("opencv", "opengl"):
            raise ArgumentError('convention must be "opencv" or "opengl"')
        if projection not in ("perspective", "parallel"):
            raise ArgumentError(
                'projection must be "perspective" or "parallel"')
        lens, poses = _lens_of(intrinsics), transforms_of(pose, "pose", True)
        stack = poses.shape[:-2] or lens.shape[:-1]
        if lens.shape[:-1] not in ((), stack):
            raise ArgumentError(
                f"{len(lens)} intrinsics do not match {len(poses)} poses")
        self._rows = np.empty(stack + (_COLUMNS,))
        self._rows[..., _SIZE] = sides = _size_of(size)
        self._rows[..., _LENS] = lens
        self._rows[..., _POSE] = poses[..., :3, :].reshape(
            poses.shape[:-2] + (12,))
        self._size = int(sides[0]), int(sides[1])
        self._kind = convention, projection

    @property
    def intrinsics(self) -> NDArray[np.float64]:
        """3 x 3, after any axis of the stack."""
        return _intrinsics_in(self._rows)

    @property
    def pose(self) -> NDArray[np.float64]:
        """4 x 4, after any axis of the stack."""
        return _poses_in(self._rows)

    @property
    def size(self) -> tuple[int, int]:
        """The width and the height."""
        return self._size

    @property
    def convention(self) -> Literal["opencv", "opengl"]:
        """Of the pose and the intrinsics."""
        return self._kind[0]

    @property
    def projection(self) -> Literal["perspective", "parallel"]:
        """As it was given."""
        return self._kind[1]

    def __repr__(self) -> str:
        return (f"<burin.Camera: {self._rows.size // _COLUMNS} of "
                f"{self.size[0]} x {self.size[1]}, {', '.join(self._kind)}>")


def _intrinsics_in(rows: NDArray[np.float64]) -> NDArray[np.float64]:
    matrix = np.zeros(rows.shape[:-1] + (3, 3))
    matrix[_LENS_PLACES] = rows[..., _LENS]
    matrix[..., 2, 2] = 1
    return matrix


def _poses_in(rows: NDArray[np.float64]) -> NDArray[np.float64]:
    return transforms_of(rows[..., _POSE].reshape(rows.shape[:-1] + (3, 4)),
                         "pose", True)


def table_of(cameras: Camera | Sequence[Camera]) -> Table:
    if isinstance(cameras, Camera):
        first, rows = cameras, cameras._rows
    elif cameras and all(isinstance(each, Camera)
                         and each._kind == cameras[0]._kind
                         for each in cameras):
        first, rows = cameras[0], np.vstack([each._rows for each in cameras])
    else:
        raise ArgumentError("`camera` takes a path, a Camera, or a list of "
                            "those of one convention and projection")
    return (rows, rows.ndim > 1, first.convention == "opengl",
            first.projection == "parallel")


def camera_of(rows: NDArray[np.float64], is_parallel: bool) -> Camera:
    """From _native.get_cameras, whose transforms run the other way."""
    return Camera(_intrinsics_in(rows), np.linalg.inv(_poses_in(rows)),
                  rows.flat[_SIZE],
                  projection="parallel" if is_parallel else "perspective")
