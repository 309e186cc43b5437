"""Scenes: models in, frames and drawings out."""
from __future__ import annotations

import dataclasses
from collections import defaultdict
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arrays import transforms_of
from ._drawing import Drawing
from ._errors import ArgumentError, Error
from ._frame import Frame, render_frames
from ._objects import Objects, Record
from ._options import MODEL_OPTIONS, OPTIONS, refuse_name, takes
from ._part import Part, color_of
from ._request import Request
from ._context import Borrowed
from ._source import Files, Source, is_path, source_of
from ._spelling import encoded

# These name objects of one model, so later models do not inherit them.
_SELECTIONS = "only", "omit"


class Scene:
    """Models to render and to draw.

    Threads may share one, and take turns. It can be pickled; its files are
    then read again.
    """

    @takes(MODEL_OPTIONS)
    def __init__(self, *models: Any, **options: Any) -> None:
        """Starts with these models, each as `add` takes it.

        The options apply to later models too, but for `only` and `omit`.
        """
        request = Request(options, among=MODEL_OPTIONS)
        self._objects = Objects()
        self._threads = request.threads
        self._options = {keyword: value for keyword, value in options.items()
                         if keyword not in _SELECTIONS}
        if models and all(map(is_path, models)):
            self._load(Files(request, models))
        else:
            for model in models:
                self.add(model, **options)

    def _load(self, source: Source) -> list[Record]:
        with Borrowed(source.request.threads) as context:
            loaded = source.load(context)
        with Borrowed() as context, self._objects as objects:
            return objects.append(context, source, loaded)

    def _repeat(self, part: Part, **changes: Any) -> Part:
        if part._objects is not self._objects:
            raise ArgumentError(f"{part!r} is another scene's")
        with Borrowed() as context, self._objects as objects:
            first = len(objects.records)
            new_parts: dict[object, object] = defaultdict(object)
            for record in part._present():
                copy = dataclasses.replace(
                    record, part=new_parts[record.part], **changes)
                objects.repeat(context, copy, objects.scene, record.index)
            return Part(objects, objects.records[first:])

    @takes(MODEL_OPTIONS)
    def add(self, model: Any, name: str | None = None, *,
            pose: ArrayLike | None = None, color: ArrayLike | None = None,
            **options: Any) -> Part:
        """Adds a model, and gives the part that moves all of it.

        `model` is a path, a file's bytes, an open file, (vertices, faces), a
        Mesh, anything with .vertices and .faces, or trimesh's Scene. A Part
        of this scene is added once more, and shares its meshes. `name`
        replaces the names of its objects, and for bytes hints at the format.
        """
        request = Request({**self._options, **options}, among=MODEL_OPTIONS)
        changes: dict[str, Any] = {}
        if name is not None:
            encoded(name, "name")
            changes["name"] = name
        if pose is not None:
            changes["pose"] = transforms_of(pose, "pose")
        if color is not None:
            changes["color"] = color_of(color)
        if isinstance(model, Part):
            return self._repeat(model, **changes)
        part = Part(self._objects, self._load(source_of(model, name, request)))
        try:
            if name is None:
                for attribute, value in changes.items():
                    setattr(part, attribute, value)
                return part
            renamed = self._repeat(part, **changes)
        except Error:
            part.remove()
            raise
        part.remove()
        return renamed

    def __getitem__(self, name: str) -> Part:
        """The objects of that name, as one part."""
        with self._objects as objects:
            named = [each for each in objects.records if each.name == name]
        if not named:
            raise refuse_name("object", name, self.names)
        return Part(self._objects, named)

    def __contains__(self, name: object) -> bool:
        return name in self.names

    @property
    def names(self) -> list[str]:
        """Of the objects, in the order in which the object pass counts."""
        return [record.name for record in self._objects.records]

    @property
    def parts(self) -> list[Part]:
        """Each is one object, or several that their file makes one thing."""
        groups: dict[int, list[Record]] = {}
        with self._objects as objects:
            for record, (*_, first) in zip(
                    objects.records, _native.list_objects(objects.scene, 0)):
                groups.setdefault(first, []).append(record)
        return [Part(self._objects, group) for group in groups.values()]

    @property
    def bounds(self) -> NDArray[np.float64] | None:
        """The low and the high corner of what is visible; or None."""
        with self._objects as objects:
            corners = _native.get_bounds(objects.scene)
        return None if corners is None else np.array(corners)

    @takes(OPTIONS)
    def render(self, **options: Any) -> Frame:
        """Makes pixels: an array for each of `passes`.

        With `frames`, or a stack of cameras, the arrays gain a first axis.
        """
        return render_frames(self._objects, Request(options, self._threads))

    @takes(OPTIONS)
    def draw(self, **options: Any) -> Drawing:
        """Makes an exact drawing, with hidden lines removed."""
        return Drawing(self._objects, Request(options, self._threads))

    def __repr__(self) -> str:
        return f"<burin.Scene of {len(self._objects.records)} objects>"
