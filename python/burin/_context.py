"""The library's contexts, which all scenes share along with their threads."""
from __future__ import annotations

from . import _native
from ._errors import in_python_terms, warn

_idle: dict[int, list[_native.Context]] = {}


class Borrowed:
    """Lends a context to one thread, and then passes its warnings on."""

    def __init__(self, threads: int = 0) -> None:
        self._threads = threads

    def __enter__(self) -> _native.Context:
        try:
            self._context = _idle[self._threads].pop()
        except LookupError:
            self._context = _native.create_context(self._threads)
        return self._context

    def __exit__(self, *failure: object) -> None:
        messages = _native.take_warnings(self._context)
        _idle.setdefault(self._threads, []).append(self._context)
        for message in messages.splitlines():
            warn(in_python_terms(message))
