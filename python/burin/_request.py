"""One call's keywords, on their way into a job."""
from __future__ import annotations

import operator
from typing import Any, Iterable

from . import _native
from ._camera import Camera, Table, table_of
from ._errors import ArgumentError
from ._options import OPTIONS, Option, find_option
from ._spelling import spell

_MOST_THREADS = 1024
# A new value of one of these leaves no trace of the old.
_REPLACEABLE = {option.name for option in OPTIONS.values()
                if option.type not in ("switch", "per-layer")}


def _threads_of(value: Any) -> int:
    try:
        threads = int(value) if isinstance(value, str) else operator.index(
            value)
    except (TypeError, ValueError):
        threads = -1
    if not 0 <= threads <= _MOST_THREADS:
        raise ArgumentError(f"`threads` cannot be {value!r}: it takes a whole "
                            f"number from 0 to {_MOST_THREADS}")
    return threads


def _set(context: _native.Context, job: _native.Job, name: str,
         value: bytes | Table) -> None:
    if isinstance(value, bytes):
        _native.set_option(context, job, name, value)
    else:
        _native.set_cameras(context, job, value)


class Request:
    """Options as the library spells them, in the caller's order."""

    def __init__(self, options: dict[str, Any], threads: int = 0,
                 among: dict[str, Option] = OPTIONS) -> None:
        self.threads = threads
        self.values: dict[str, bytes | Table] = {}
        for keyword, value in options.items():
            option = among.get(keyword) or find_option(keyword, among)
            if value is None:
                continue
            if keyword == "threads":
                self.threads = _threads_of(value)
            elif keyword == "camera" and isinstance(value, Camera):
                self.values[keyword] = table_of(value)
            elif (keyword == "camera" and isinstance(value, Iterable)
                  and not isinstance(value, (str, bytes))):
                self.values[keyword] = table_of(list(value))
            else:
                self.values[option.name] = spell(option, value)

    def apply(self, context: _native.Context, job: _native.Job) -> None:
        for name, value in self.values.items():
            _set(context, job, name, value)

    def update(self, context: _native.Context, job: _native.Job,
               earlier: Request) -> bool:
        """Sets just what has changed, or gives False if that will not do.

        A file may have changed, and so may what an option displaces.
        """
        if (list(self.values) != list(earlier.values)
                or isinstance(self.values.get("camera"), bytes)):
            return False
        for name, value in self.values.items():
            if value != earlier.values[name]:
                if name not in _REPLACEABLE or not _native.is_set(job, name):
                    return False
                _set(context, job, name, value)
        return True

    def read_camera(self, context: _native.Context, job: _native.Job) -> None:
        if isinstance(self.values.get("camera"), bytes):
            _native.read_camera(context, job)

    def create_job(self, context: _native.Context) -> _native.Job:
        job = _native.create_job(context, False)
        self.apply(context, job)
        self.read_camera(context, job)
        return job
