"""Frames: an array for each pass."""
from __future__ import annotations

import copy
import operator
from functools import partial
from typing import Any, Iterator, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _native, _output
from ._camera import ROW, Camera, camera_of
from ._errors import ArgumentError, keyword_of
from ._memory import allocate
from ._objects import Objects
from ._options import OPTIONS, takes
from ._output import File
from ._request import Request
from ._context import Borrowed


class Pass(NamedTuple):
    number: int
    dtype: np.dtype[Any]
    last_axis: tuple[int, ...]


PASSES = {keyword_of(name): Pass(number, np.dtype(kind),
                                 (channels,) if channels > 1 else ())
          for number, (name, kind, channels) in enumerate(_native.passes())}


class Frame:
    """What Scene.render makes: an array for each pass, under its name.

    Arrays are (height, width), with the top row first, after any axis of
    frames and before any of channels. Index it for one frame of several.
    """

    def __init__(self, arrays: dict[str, NDArray[Any]], shape: tuple[int, ...],
                 request: Request, depths: tuple[float, float],
                 cameras: tuple[bytes, bool] | None,
                 objects: Objects | None) -> None:
        self._arrays, self._shape, self._request = arrays, shape, request
        self._depths, self._cameras = depths, cameras
        # A picture of hours has the outlines of the scene as it was.
        self._objects, self._first = objects, 0

    def __getattr__(self, name: str) -> NDArray[Any]:
        if name not in PASSES:
            raise AttributeError(f"a Frame has no {name!r}", name=name,
                                 obj=self)
        if name not in self._arrays:
            raise AttributeError(f"{name!r} was not among `passes`")
        return self._arrays[name]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self._arrays]

    @property
    def passes(self) -> list[str]:
        """The names of the arrays that it has."""
        return list(self._arrays)

    @property
    def camera(self) -> Camera | None:
        """In OpenCV's convention. None on paper, and in an oblique view."""
        if not self._cameras:
            return None
        return camera_of(*self._cameras, len(self._shape) > 2)

    def __len__(self) -> int:
        return self._shape[0] if len(self._shape) > 2 else 1

    def __getitem__(self, index: int) -> Frame:
        """One frame of several. Its arrays are views."""
        index = range(len(self))[operator.index(index)]
        one = copy.copy(self)
        if len(self._shape) > 2:
            one._shape = self._shape[1:]
            one._first = index
            one._arrays = {name: array[index]
                           for name, array in self._arrays.items()}
            if self._cameras:
                rows, is_parallel = self._cameras
                start = index * ROW.size
                one._cameras = rows[start:start + ROW.size], is_parallel
        return one

    def __iter__(self) -> Iterator[Frame]:
        return (self[index] for index in range(len(self)))

    def _write(self, name: str | None, path: bytes | None,
               request: Request) -> bytes:
        name = self.passes[0] if name is None else keyword_of(name)
        if name not in self._arrays:
            raise ArgumentError(f"{name!r} was not among `passes`")
        pixels, kind = self._arrays[name], PASSES[name]
        if (pixels.shape != self._shape + kind.last_axis
                or pixels.dtype != kind.dtype):
            raise ArgumentError(f"the shape or type of {name!r} was changed")
        height, width = self._shape[-2:]
        with Borrowed(request.threads) as context:
            # What the frame was rendered with need not suit this format.
            job = _native.create_job(context, True)
            self._request.apply(context, job)
            request.apply(context, job)
            if self._objects is not None and name == "sun_hours":
                self._request.read_camera(context, job)
                _native.prepare(context, job, self._objects.scene)
            return _native.write_image(
                context, job, path, np.ascontiguousarray(pixels), kind.number,
                self._first, (len(self), height, width), self._depths)

    @takes(OPTIONS)
    def save(self, file: File, name: str | None = None,
             **options: Any) -> None:
        """Writes the pass of that name, or the first, to a path or a file.

        Several frames need GIF, NPY or RGBA. Only options that bear on the
        file have an effect, such as `format`, `quality` and `depth_scale`.
        """
        _output.save(file, self._request, options, partial(self._write, name))

    def _repr_png_(self) -> bytes:
        return self[0]._write(None, None, Request({"format": "png"}))

    def __repr__(self) -> str:
        return f"<burin.Frame {self._shape}: {', '.join(self._arrays)}>"


def _render(context: _native.Context, objects: Objects,
            request: Request) -> Frame:
    job = objects.job(context, request)
    width, height, asked, depths = _native.plan_frames(context, job)
    count, is_stack = _native.count_frames(job)
    shape = (count, height, width) if is_stack else (height, width)
    arrays = {name: allocate(shape + kind.last_axis, kind.dtype)
              for name, kind in PASSES.items() if asked >> kind.number & 1}
    _native.render(context, job, (*map(arrays.get, PASSES),))
    cameras = _native.get_cameras(context, job)
    return Frame(arrays, shape, request, depths, cameras,
                 objects.snapshot(context) if "sun_hours" in arrays else None)


def render_frames(objects: Objects, request: Request) -> Frame:
    with Borrowed(request.threads) as context, objects:
        return _render(context, objects, request)
