"""The functions and the structs that the public headers declare."""
import re
import subprocess
from typing import NamedTuple


class Variable(NamedTuple):
    """A parameter or a field. A function pointer's type is "function"."""
    type: str
    name: str
    stars: int
    is_const: bool


class Function(NamedTuple):
    name: str
    result: str
    parameters: list[Variable]


def variable(text: str) -> Variable:
    callback = re.search(r"\(\*(\w+)\)", text)
    if callback:
        return Variable("function", callback[1], 1, False)
    words = re.findall(r"\w+(?:\[.*\])?", text)
    kind = [word for word in words[:-1] if word not in ("const", "struct")]
    return Variable(" ".join(kind), words[-1], text.count("*"),
                    words[0] == "const")


def split(text: str) -> list[str]:
    """At the commas outside parentheses."""
    return re.findall(r"(?:\([^)]*\)|[^,])+", text)


def fields(body: str) -> list[Variable]:
    found = []
    for declaration in body.split(";")[:-1]:
        first, *others = split(declaration)
        found.append(variable(first))
        found += [variable(f"{found[-1].type} {text}") for text in others]
    return found


class Headers:
    def __init__(self, compiler: str, include: str) -> None:
        command = [compiler, "-E", "-P", f"{include}/burin_io.h"]
        text = " ".join(subprocess.check_output(command, text=True).split())
        self.functions = {
            name: Function(name, result.strip(),
                           [variable(each) for each in split(parameters)
                            if each != "void"])
            for result, name, parameters in re.findall(
                r'"default"\)\)\) ([^(;]+?)(burin_\w+) ?\(([^;]*)\);', text)}
        self.structs = {
            name: fields(body) for name, body in
            re.findall(r"struct (burin_\w+) \{([^}]*)\}", text)}
        self.handles = set(
            re.findall(r"typedef struct (burin_\w+) \1;", text))

    def has_defaults(self, struct: str) -> bool:
        return f"{struct}_init" in self.functions
