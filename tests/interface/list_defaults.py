"""Usage: list_defaults.py COMPILER INCLUDE_FOLDER OUTPUT.c

Writes a program that prints every field of every struct's defaults.
"""
import sys
from pathlib import Path
from typing import Iterator

from headers import Headers, Variable


def printed(field: Variable, value: str) -> tuple[str, str]:
    """A format for printf, and its argument."""
    if field.type == "char" and field.stars == 1:
        return "%s", f'{value} ? {value} : "NULL"'
    if field.stars:
        return "%s", f'{value} ? "set" : "NULL"'
    return "%.17g", f"(double){value}"


def elements(name: str) -> list[str]:
    """The name itself, or that of each element if it is an array's."""
    head, bracket, rest = name.partition("[")
    if not bracket:
        return [name]
    count, _, tail = rest.partition("]")
    return [f"{head}[{i}]{each}"
            for i in range(int(count)) for each in elements(tail)]


def leaves(headers: Headers, struct: str,
           prefix: str = "") -> Iterator[tuple[Variable, str]]:
    for field in headers.structs[struct]:
        for name in elements(field.name):
            if field.type in headers.structs and not field.stars:
                yield from leaves(headers, field.type, f"{prefix}{name}.")
            elif name != "size":
                yield field, prefix + name


def program(headers: Headers) -> Iterator[str]:
    yield '#include "burin_io.h"\n#include <stdio.h>\nint main(void) {'
    for struct in filter(headers.has_defaults, sorted(headers.structs)):
        yield f"{{ {struct} value; {struct}_init(&value, sizeof value);"
        for field, path in leaves(headers, struct):
            form, value = printed(field, f"value.{path}")
            yield f'printf("default {struct} {path} {form}\\n", {value});'
        yield "}"
    yield "}\n"


Path(sys.argv[3]).write_text("\n".join(program(Headers(*sys.argv[1:3]))))
