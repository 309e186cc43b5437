"""Where a picture goes, and in which format."""
from __future__ import annotations

import os
from typing import IO, Any, Callable, Union

from . import _native
from ._errors import ArgumentError
from ._options import OPTIONS
from ._request import Request
from ._spelling import path_of

File = Union[str, "os.PathLike[str]", IO[bytes]]
# Writes to the path, or with None gives the bytes.
Writer = Callable[[Union[bytes, None], Request], bytes]


def _format_of(file: Any) -> bytes:
    name = getattr(file, "name", "") if hasattr(file, "write") else file
    path = path_of(name if isinstance(name, (str, bytes, os.PathLike)) else "",
                   "file")
    found = _native.format_of_path(path)
    if not found:
        known = ", ".join(OPTIONS["format"].choices)
        raise ArgumentError(f"{os.fsdecode(path) or 'the file'} does not tell "
                            f"the format; use `format` or one of {known}")
    return found.encode()


def save(file: Any, earlier: Request, options: dict[str, Any],
         write: Writer) -> None:
    request = Request(options, earlier.threads)
    path = None if hasattr(file, "write") else path_of(file, "file")
    if "format" not in request.values and "format" not in earlier.values:
        request.values["format"] = _format_of(file)
    data = write(path, request)
    if path is None:
        file.write(data)
