"""Cameras from the matrices of computer vision."""
from __future__ import annotations

import math
import struct
from typing import Any, Literal, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import numbers_of, transforms_of
from ._errors import ArgumentError

# A row for each camera, and whether they are a stack, OpenGL's and parallel.
Table = tuple[bytes, bool, bool, bool]

ROW = struct.Struct("18d")  # camera_row in native/jobs.c
_SIZE, _LENS, _POSE = slice(2), slice(2, 6), slice(6, 18)
_LARGEST_INT = 2 ** 31 - 1


# A camera is often made for each frame. On so few numbers, and with the caches
# that a frame leaves, lists are several times as fast as NumPy's operations.
def _lens_of(matrix: list[list[float]]) -> tuple[float, ...]:
    (fx, skew, cx), (zero, fy, cy), last = matrix
    if skew or zero or last != [0, 0, 1]:
        raise ArgumentError("intrinsics must be [[fx, 0, cx], [0, fy, cy], "
                            "[0, 0, 1]], with no skew")
    return fx, fy, cx, cy


def _rows_of(pose: list[list[float]]) -> list[float]:
    values = pose[0] + pose[1] + pose[2]
    if pose[3:] not in ([], [[0, 0, 0, 1]]) or not math.isfinite(sum(values)):
        transforms_of(pose, "pose")  # which names the fault, or allows it
    return values


def _size_of(size: ArrayLike) -> tuple[int, int]:
    width, height = numbers_of(size, "size", (2,)).tolist()
    if not (1 <= width <= _LARGEST_INT and 1 <= height <= _LARGEST_INT
            and width % 1 == height % 1 == 0):
        raise ArgumentError("size must be two whole numbers from 1")
    return int(width), int(height)


def _pack(size: tuple[int, int], lenses: NDArray[Any],
          poses: NDArray[Any]) -> bytes:
    count = len(poses) if poses.ndim > 2 else (
        len(lenses) if lenses.ndim > 2 else 1)
    each_lens = lenses.tolist() if lenses.ndim > 2 else (
        [lenses.tolist()] * count)
    each_pose = poses.tolist() if poses.ndim > 2 else [poses.tolist()] * count
    if len(each_lens) != count:
        raise ArgumentError(
            f"{len(each_lens)} intrinsics do not match {count} poses")
    return b"".join([ROW.pack(*size, *_lens_of(lens), *_rows_of(pose))
                     for lens, pose in zip(each_lens, each_pose)])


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
        lenses = numbers_of(intrinsics, "intrinsics", (3, 3), (None, 3, 3))
        poses = numbers_of(pose, "pose", (4, 4), (3, 4), (None, 4, 4),
                           (None, 3, 4))
        self._size = _size_of(size)
        self._rows = _pack(self._size, lenses, poses)
        self._is_stack = lenses.ndim > 2 or poses.ndim > 2
        self._kind = convention, projection

    @property
    def intrinsics(self) -> NDArray[np.float64]:
        """3 x 3, after any axis of the stack."""
        return _intrinsics_in(_unpack(self._rows, self._is_stack))

    @property
    def pose(self) -> NDArray[np.float64]:
        """4 x 4, after any axis of the stack."""
        return _poses_in(_unpack(self._rows, self._is_stack))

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
        return (f"<burin.Camera: {len(self._rows) // ROW.size} of "
                f"{self.size[0]} x {self.size[1]}, {', '.join(self._kind)}>")


def _unpack(rows: bytes, is_stack: bool) -> NDArray[np.float64]:
    values = np.frombuffer(rows)
    return values.reshape(-1, _POSE.stop) if is_stack else values


def _intrinsics_in(rows: NDArray[np.float64]) -> NDArray[np.float64]:
    matrix = np.zeros(rows.shape[:-1] + (3, 3))
    matrix[..., (0, 1, 0, 1), (0, 1, 2, 2)] = rows[..., _LENS]
    matrix[..., 2, 2] = 1
    return matrix


def _poses_in(rows: NDArray[np.float64]) -> NDArray[np.float64]:
    return transforms_of(rows[..., _POSE].reshape(rows.shape[:-1] + (3, 4)),
                         "pose", True)


def table_of(cameras: Camera | Sequence[Camera]) -> Table:
    if isinstance(cameras, Camera):
        first, rows, is_stack = cameras, cameras._rows, cameras._is_stack
    elif cameras and all(isinstance(each, Camera)
                         and each._kind == cameras[0]._kind
                         for each in cameras):
        first, is_stack = cameras[0], True
        rows = b"".join(each._rows for each in cameras)
    else:
        raise ArgumentError("`camera` takes a path, a Camera, or a list of "
                            "those of one convention and projection")
    return (rows, is_stack, first._kind[0] == "opengl",
            first._kind[1] == "parallel")


def camera_of(packed: bytes, is_parallel: bool, is_stack: bool) -> Camera:
    """From _native.get_cameras, whose transforms run the other way."""
    rows = _unpack(packed, is_stack)
    return Camera(_intrinsics_in(rows), np.linalg.inv(_poses_in(rows)),
                  rows.flat[_SIZE],
                  projection="parallel" if is_parallel else "perspective")
