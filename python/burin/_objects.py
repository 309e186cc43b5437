"""The library's scene, with a record of each object and a lock."""
from __future__ import annotations

import copy
import os
import threading
import weakref
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arrays import IDENTITY, transforms_of
from ._errors import Error
from ._request import Request
from ._context import Borrowed
from ._source import Source
from ._spelling import encoded


@dataclass(eq=False)
class Record:
    source: Source
    number: int  # in the source
    name: str
    placement: NDArray[np.float64]  # as it was loaded; the pose comes after
    visible: bool
    part: object  # the same for all the objects of one part
    index: int = -1  # in the scene; -1 once it is removed
    pose: NDArray[np.float64] = field(default_factory=lambda: IDENTITY)
    color: tuple[int, int, int] | None = None
    is_repeat: bool = False  # it was added alone, and not with its source


class Objects:
    """Use it in a `with`, which keeps other threads out."""

    def __init__(self) -> None:
        self.records: list[Record] = []
        self._lock = threading.RLock()
        self._is_in_use = False
        self._is_prepared = False
        self._request: Request | None = None  # what the job was last given
        self._snapshot: Objects | None = None
        with Borrowed() as context:
            self.scene = _native.create_scene(context)
            self._job = _native.create_job(context, False)
        _all.add(self)

    def __enter__(self) -> Objects:
        self._lock.acquire()
        if self._is_in_use:
            self._lock.release()
            raise Error("the scene is in the middle of a call: this is a "
                        "signal handler, or a process that was forked then")
        self._is_in_use = True
        return self

    def __exit__(self, *failure: object) -> None:
        self._is_in_use = False
        self._lock.release()

    def begin_change(self) -> None:
        self._is_prepared = False
        self._snapshot = None

    def job(self, context: _native.Context, request: Request) -> _native.Job:
        """One job serves all calls, and so keeps its section and memory."""
        if not self._is_prepared:
            _native.prepare(context, self._job, self.scene)
            self._is_prepared = True
        earlier, self._request = self._request, None
        if not (earlier and request.update(context, self._job, earlier)):
            _native.copy_options(context, self._job,
                                 request.create_job(context))
        self._request = request
        return self._job

    def snapshot(self, context: _native.Context) -> Objects:
        """Of the same meshes. It never changes, so it needs no lock."""
        if self._snapshot is None:
            made = Objects()
            _native.append_scene(context, made.scene, self.scene)
            made.records = [copy.copy(record) for record in self.records]
            self._snapshot = made
        return self._snapshot

    def append(self, context: _native.Context, source: Source,
               loaded: _native.Scene) -> list[Record]:
        self.begin_change()
        first = len(self.records)
        _native.append_scene(context, self.scene, loaded)
        parts: dict[int, object] = defaultdict(object)
        for number, (name, rows, visible, part) in enumerate(
                _native.list_objects(self.scene, first)):
            placement = np.vstack([np.frombuffer(rows).reshape(3, 4),
                                   IDENTITY[3]])
            self.records.append(Record(
                source, number, name.decode(errors="surrogateescape"),
                placement, visible, parts[part], first + number))
        return self.records[first:]

    def apply(self, context: _native.Context, record: Record) -> None:
        """Makes the object as its record says."""
        self.begin_change()
        _native.set_transform(context, self.scene, record.index,
                              record.pose @ record.placement)
        _native.set_visible(context, self.scene, record.index, record.visible)
        _native.set_color(context, self.scene, record.index, record.color)

    def repeat(self, context: _native.Context, record: Record,
               scene: _native.Scene, index: int) -> None:
        """Adds what `record` describes, with the mesh of another object."""
        self.begin_change()
        joins = bool(self.records) and self.records[-1].part is record.part
        _native.add_instance(context, self.scene, scene, index,
                             encoded(record.name, "name"),
                             record.pose @ record.placement, joins)
        record.index, record.is_repeat = len(self.records), True
        self.records.append(record)
        self.apply(context, record)

    def remove(self, context: _native.Context, gone: list[Record]) -> None:
        self.begin_change()
        first = min((record.index for record in gone), default=0)
        for record in sorted(gone, key=lambda record: -record.index):
            _native.remove_objects(context, self.scene, record.index, 1)
            del self.records[record.index]
            record.index = -1
        for index, record in enumerate(self.records[first:], first):
            record.index = index

    def __getstate__(self) -> tuple[Any, ...]:
        with self:
            return list(self.records), _native.get_axes(self.scene)

    def _load_again(self, context: _native.Context, source: Source,
                    kept: set[int]) -> _native.Scene:
        """Appended whole, it brings what else its file says, as at first."""
        loaded = source.load(context)
        added = self.append(context, source, loaded)
        if not kept <= {record.number for record in added}:
            raise Error("a model's file has changed since it was read")
        self.remove(context, [record for record in added
                              if record.number not in kept])
        return loaded

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        Objects.__init__(self)
        records, axes = state
        originals = defaultdict(set)
        for record in records:
            if not record.is_repeat:
                originals[record.source].add(record.number)
        loaded = {}
        with Borrowed() as context:
            for record in records:
                source = record.source
                if source not in loaded:
                    loaded[source] = self._load_again(context, source,
                                                      originals[source])
                _native.set_axes(self.scene, axes)
                record.pose = transforms_of(record.pose, "pose")
                if record.is_repeat:
                    self.repeat(context, record, loaded[source], record.number)
                else:
                    self.records[record.index] = record
                    self.apply(context, record)


_all: weakref.WeakSet[Objects] = weakref.WeakSet()


def _renew_locks() -> None:
    """No thread is left to release one. A scene that was in use stays so."""
    for objects in _all:
        objects._lock = threading.RLock()


os.register_at_fork(after_in_child=_renew_locks)
