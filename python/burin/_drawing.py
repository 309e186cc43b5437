"""Drawings: layers of polylines."""
from __future__ import annotations

import operator
from typing import Any, Iterator

import numpy as np
from numpy.typing import NDArray

from . import _native, _output
from ._errors import ArgumentError
from ._objects import Objects
from ._options import OPTIONS, refuse_name, takes
from ._output import File
from ._request import Request
from ._context import Borrowed

LAYERS = _native.layers()


def _layer_number(layer: str) -> int:
    name = str(layer).replace("_", "-")
    if name not in LAYERS:
        raise refuse_name("layer", layer, LAYERS)
    return LAYERS.index(name)


def _job_like(context: _native.Context, options: _native.Job,
              is_lenient: bool = False) -> _native.Job:
    job = _native.create_job(context, is_lenient)
    _native.copy_options(context, job, options)
    return job


def _suits_svg(context: _native.Context, request: Request,
               options: _native.Job) -> bool:
    """Raises unless the drawing could be saved in some format."""
    refusals = []
    for name in OPTIONS["format"].choices:
        job = _job_like(context, options)
        _native.set_option(context, job, "format", name.encode())
        if "look" not in request.values:
            _native.set_option(context, job, "look", b"drawing")
        try:
            _native.check(context, job)
            return name == "svg"
        except ArgumentError as refusal:
            refusals.append(str(refusal))
        finally:
            _native.take_warnings(context)
    raise ArgumentError(refusals[0])


class Drawing:
    """What Scene.draw makes. Later changes to the scene do not touch it.

    With `frames`, or a stack of cameras, it is the first of several: index
    it for each of them, which is drawn then.
    """

    def __init__(self, objects: Objects, request: Request) -> None:
        self._request, self._first = request, 0
        with Borrowed(request.threads) as context:
            self._options = request.create_job(context)
            self._count = _native.count_frames(self._options)[0]
            self._is_strict = "format" in request.values or _suits_svg(
                context, request, self._options)
            with objects:
                self._objects = objects.snapshot(context)
                job = (objects.job(context, request)
                       if self._is_strict else self._own_job(context, True))
                self._drawing = _native.draw(context, job, 0)

    def _own_job(self, context: _native.Context,
                 is_lenient: bool) -> _native.Job:
        job = _job_like(context, self._options, is_lenient)
        _native.prepare(context, job, self._objects.scene)
        return job

    def _draw_again(self, context: _native.Context) -> None:
        self._drawing = _native.draw(
            context, self._own_job(context, not self._is_strict), self._first)

    @property
    def size(self) -> tuple[float, float]:
        """The width and the height, in the units of `paths`."""
        return _native.measure_drawing(self._drawing)[0]

    @property
    def layers(self) -> list[str]:
        """The names of those that have paths or texts."""
        counts = _native.measure_drawing(self._drawing)[1]
        return [name for name, count in zip(LAYERS, counts) if count]

    def paths(self, layer: str) -> list[NDArray[np.float64]]:
        """A layer's polylines, each (n, 2): x right and y down, as in SVG.

        A closed one ends on its first point.
        """
        return [np.frombuffer(points).reshape(-1, 2) for points
                in _native.list_paths(self._drawing, _layer_number(layer))]

    def texts(self, layer: str) -> list[str]:
        """The strings of a layer's texts."""
        return _native.list_texts(self._drawing, _layer_number(layer))

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: int) -> Drawing:
        """One frame of several."""
        index = range(self._count)[operator.index(index)]
        one = Drawing.__new__(Drawing)
        vars(one).update(vars(self), _first=self._first + index, _count=1)
        if index > 0:
            with Borrowed(self._request.threads) as context:
                one._draw_again(context)
        return one

    def __iter__(self) -> Iterator[Drawing]:
        return (self[index] for index in range(self._count))

    def _write(self, path: bytes | None, request: Request,
               is_lenient: bool = False) -> bytes:
        is_made = (request.values.keys() <= {"format"}
                   and "format" not in self._request.values)
        with Borrowed(request.threads) as context:
            job = self._own_job(context, is_lenient)
            request.apply(context, job)
            request.read_camera(context, job)
            count = self._count
            if request.values.keys() & {"frames", "camera"}:
                count = _native.count_frames(job)[0] - self._first
            return _native.write_drawing(
                context, job, path, self._drawing if is_made else None,
                self._first, count)

    @takes(OPTIONS)
    def save(self, file: File, **options: Any) -> None:
        """Writes it to a path or a file, in any format.

        Options add to those that it was drawn with. It is drawn again if they
        or the format call for that, as a plotter's paper does.
        """
        _output.save(file, self._request, options, self._write)

    def _repr_svg_(self) -> str:
        return self[0]._write(None, Request({"format": "svg"}), True).decode()

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items()
                if name not in ("_drawing", "_options")}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        with Borrowed(self._request.threads) as context:
            self._options = self._request.create_job(context)
            self._draw_again(context)

    def __repr__(self) -> str:
        return f"<burin.Drawing: {', '.join(self.layers)}>"
