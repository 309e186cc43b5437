"""Parts of a scene, which change between frames."""
from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arrays import IDENTITY, transforms_of
from ._errors import ArgumentError
from ._objects import Objects, Record
from ._context import Borrowed
from ._spelling import encoded, spell_color


def color_of(color: ArrayLike) -> tuple[int, int, int]:
    with Borrowed() as context:
        return _native.read_color(context,
                                  encoded(spell_color(color), "color"))


class Part:
    """One or more objects of a Scene, which makes it.

    A change builds no mesh again. It applies to all the part's objects, and
    reading gives the first one's value.
    """

    def __init__(self, objects: Objects, records: list[Record]) -> None:
        self._objects, self._records = objects, records

    def _present(self) -> list[Record]:
        present = [record for record in self._records if record.index >= 0]
        if self._records and not present:
            raise ArgumentError(f"the part {self.name!r} has been removed")
        return present

    def _begin_change(self) -> list[Record]:
        self._objects.begin_change()
        return self._present()

    @property
    def name(self) -> str:
        """As the keywords `only` and `omit` know it."""
        return self._records[0].name if self._records else ""

    @property
    def objects(self) -> list[int]:
        """Its values in the object pass, until an earlier part is removed."""
        return [record.index for record in self._present()]

    @property
    def pose(self) -> NDArray[np.float64]:
        """4 x 4, from where it was loaded. Assign a whole matrix."""
        return self._records[0].pose if self._records else IDENTITY

    @pose.setter
    def pose(self, pose: ArrayLike) -> None:
        matrix = transforms_of(pose, "pose")
        with Borrowed() as context, self._objects as objects:
            for record in self._begin_change():
                _native.set_transform(context, objects.scene, record.index,
                                      matrix @ record.placement)
                record.pose = matrix

    @property
    def visible(self) -> bool:
        """If not, it is neither drawn nor framed, and casts no shadow."""
        return bool(self._records) and self._records[0].visible

    @visible.setter
    def visible(self, visible: bool) -> None:
        if not isinstance(visible, (int, np.integer, np.bool_)):
            raise ArgumentError(f"`visible` cannot be {visible!r}")
        with Borrowed() as context, self._objects as objects:
            for record in self._begin_change():
                _native.set_visible(context, objects.scene, record.index,
                                    bool(visible))
                record.visible = bool(visible)

    @property
    def color(self) -> tuple[int, int, int] | None:
        """Shown in place of its own colours and textures, unless None."""
        return self._records[0].color if self._records else None

    @color.setter
    def color(self, color: ArrayLike | None) -> None:
        chosen = None if color is None else color_of(color)
        with Borrowed() as context, self._objects as objects:
            for record in self._begin_change():
                _native.set_color(context, objects.scene, record.index, chosen)
                record.color = chosen

    def remove(self) -> None:
        """Takes it out of its scene for good."""
        with Borrowed() as context, self._objects as objects:
            objects.remove(context, self._present())

    def __repr__(self) -> str:
        return f"<burin.Part {self.name!r}>"
