"""The library's contexts, which all scenes share along with their threads."""
from __future__ import annotations

from . import _native
from ._errors import in_python_terms, warn

_idle: dict[int, list[_native.Session]] = {}


class Borrowed:
    """Lends a session to one thread, and then passes its warnings on."""

    def __init__(self, threads: int = 0) -> None:
        self._threads = threads

    def __enter__(self) -> _native.Session:
        try:
            self._session = _idle[self._threads].pop()
        except LookupError:
            self._session = _native.create_session(self._threads)
        return self._session

    def __exit__(self, *failure: object) -> None:
        messages = _native.take_warnings(self._session)
        _idle.setdefault(self._threads, []).append(self._session)
        for message in messages.splitlines():
            warn(in_python_terms(message))
