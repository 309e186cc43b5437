"""The library's failures and warnings, as Python's."""
from __future__ import annotations

import re
import sys
import warnings
from types import FrameType

_ARGUMENT, _IO = 1, 3  # of burin_status


class Error(Exception):
    """Any failure. The message names the cause."""


class ArgumentError(Error, TypeError, ValueError):
    """An unknown keyword, a wrong value, or options that do not agree."""


class FileError(Error, OSError):
    """A file could not be opened, read or written."""


class BurinWarning(UserWarning):
    """The work went on, but perhaps not as it was meant to."""


def keyword_of(flag: str) -> str:
    return "passes" if flag == "pass" else flag.replace("-", "_")


def in_python_terms(message: bytes) -> str:
    """With the command's flags spelled as keywords."""
    text = message.decode(errors="replace")
    text = text.replace("burin info lists", "Scene.names lists")
    return re.sub(r"(?<![^ (])--([a-z][a-z-]*)(?![\w.])",
                  lambda flag: f"`{keyword_of(flag[1])}`", text)


def from_status(status: int, message: bytes) -> Error:
    """What _native raises."""
    kind = {_ARGUMENT: ArgumentError, _IO: FileError}.get(status, Error)
    return kind(in_python_terms(message))


def warn(message: str) -> None:
    """Blames the first line outside this package."""
    frame: FrameType | None = sys._getframe()
    level = 1
    while frame and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
        level += 1
    warnings.warn(message, BurinWarning, level)
