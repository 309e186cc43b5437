"""Usage: list_python.py PACKAGE_FOLDER

Prints the Python package's public names, one fact a line. It reads the source,
so that it needs no built package. Keywords and passes are the command's flags
and choices, which are listed already.
"""
import ast
import sys
from pathlib import Path
from typing import Iterator

# A scene makes these, so how they are made is private.
MADE_BY_A_SCENE = {"Drawing", "Frame", "Part"}
PRIVATE = {"__getstate__", "__setstate__", "__getattr__", "__dir__",
           "__repr__"}


def parameters(arguments: ast.arguments) -> Iterator[str]:
    named = arguments.args[1:]
    defaults = [None] * (len(named) - len(arguments.defaults))
    places = [*map(str, range(len(named))),
              *["keyword"] * len(arguments.kwonlyargs)]
    for place, given, default in zip(
            places, named + arguments.kwonlyargs,
            [*defaults, *arguments.defaults, *arguments.kw_defaults]):
        value = f"={ast.unparse(default)}" if default else ""
        yield f"{place} {given.arg}{value}"
    if arguments.vararg:
        yield "*"
    if arguments.kwarg:
        yield "**"


def member(owner: str, function: ast.FunctionDef) -> Iterator[str]:
    name = f"{owner}.{function.name}"
    marks = [ast.unparse(mark) for mark in function.decorator_list]
    if "property" in marks:
        yield f"property {name}"
    elif f"{function.name}.setter" in marks:
        yield f"setter {name}"
    else:
        yield f"method {name}"
        for parameter in parameters(function.args):
            yield f"parameter {name} {parameter}"


def is_public(owner: str, name: str) -> bool:
    if name == "__init__":
        return owner not in MADE_BY_A_SCENE
    return name not in PRIVATE and name.startswith("_") == name.endswith("_")


def facts(kind: ast.ClassDef) -> Iterator[str]:
    yield f"class {kind.name}"
    for base in kind.bases:
        yield f"base {kind.name} {ast.unparse(base)}"
    for item in kind.body:
        if (isinstance(item, ast.FunctionDef)
                and is_public(kind.name, item.name)):
            yield from member(kind.name, item)


def main(folder: Path) -> None:
    items = [item for path in sorted(folder.glob("*.py"))
             for item in ast.parse(path.read_text()).body]
    classes = {item.name: item for item in items
               if isinstance(item, ast.ClassDef)}
    [names] = [ast.literal_eval(item.value) for item in items
               if isinstance(item, ast.Assign)
               and ast.unparse(item.targets[0]) == "__all__"]
    for name in names:
        for fact in facts(classes[name]):
            print("python", fact)


main(Path(sys.argv[1]))
