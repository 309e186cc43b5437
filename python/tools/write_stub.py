"""Usage: write_stub.py PACKAGE_FOLDER

Writes __init__.pyi from the built package, in which each option is a keyword
and each pass an attribute of Frame.
"""
import importlib
import inspect
import sys
import textwrap
from pathlib import Path
from typing import Any, Iterator

HEAD = '''\
from os import PathLike
from typing import IO, Any, Iterable, Iterator, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

_File = str | PathLike[str] | IO[bytes]

__version__: str
'''
SPECIAL = {"__init__", "__len__", "__getitem__", "__iter__", "__contains__"}
MADE_BY_A_SCENE = {"Drawing", "Frame", "Part"}


class Source(str):
    """An annotation that a signature prints with no quotes."""

    def __repr__(self) -> str:
        return "_File" if self == "File" else str(self)


def docstring(thing: Any) -> str:
    text = inspect.cleandoc(thing.__doc__ or "")
    text = text.replace("\\", "\\\\").replace('"""', r'\"\"\"')
    return textwrap.indent(f'"""{text}\n"""' if text else "...", "    ")


def function(name: str, code: Any) -> str:
    signature = inspect.signature(code)
    parameters = [each.replace(annotation=Source(each.annotation))
                  if isinstance(each.annotation, str) else each
                  for each in signature.parameters.values()]
    signature = signature.replace(
        parameters=parameters,
        return_annotation=Source(signature.return_annotation))
    return f"def {name}{signature}:\n{docstring(code)}"


def members(kind: type) -> Iterator[str]:
    for name, member in vars(kind).items():
        if name.startswith("_") and name not in SPECIAL:
            continue
        if isinstance(member, property):
            yield "@property\n" + function(name, member.fget)
            if member.fset:
                yield f"@{name}.setter\n" + function(name, member.fset)
        elif name != "__init__" or kind.__name__ not in MADE_BY_A_SCENE:
            yield function(name, member)


def declaration(package: Any, name: str) -> Iterator[str]:
    kind = getattr(package, name)
    bases = ", ".join(base.__name__ for base in kind.__bases__)
    yield f"class {name}({bases}):\n{docstring(kind)}"
    if name == "Frame":
        for attribute, layout in package._frame.PASSES.items():
            yield (f"    @property\n    def {attribute}(self) -> "
                   f"NDArray[np.{layout.dtype.name}]: ...")
    yield from (textwrap.indent(text, "    ") for text in members(kind))


def main(folder: Path) -> None:
    sys.path.insert(0, str(folder.parent))
    package = importlib.import_module(folder.name)
    parts = [HEAD + f"__all__ = {package.__all__}"]
    for name in package.__all__:
        parts += declaration(package, name)
    (folder / "__init__.pyi").write_text("\n\n".join(parts) + "\n")
    (folder / "py.typed").touch()


main(Path(sys.argv[1]).resolve())
