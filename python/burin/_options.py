"""The library's table of options, as keywords with types and docstrings."""
from __future__ import annotations

import difflib
import inspect
from typing import Any, Callable, Iterable, NamedTuple, TypeVar

from . import _native
from ._errors import ArgumentError, in_python_terms, keyword_of

Function = TypeVar("Function", bound=Callable[..., Any])

# What each type takes besides the flag's text. The stub imports these names.
_NATURAL_TYPES = {
    "switch": "bool", "integer": "int", "number": "float", "length": "float",
    "choices": "Iterable[str]", "vector": "ArrayLike",
    "size": "ArrayLike", "color": "ArrayLike", "path": "PathLike[str]"}
_ANY_TYPE = "float | Iterable[Any]"


class Option(NamedTuple):
    name: str
    type: str
    default: str
    help: str
    placeholder: str
    choices: list[str]
    expected: str
    applies_to: str
    is_for_models: bool

    def annotation(self) -> str:
        kinds = ["str", _NATURAL_TYPES.get(self.type, _ANY_TYPE)]
        if self.type == "choice":
            # An editor offers the choices, but a variable of str will do.
            kinds = [f"Literal[{', '.join(map(repr, self.choices))}]", "str"]
            kinds += ["bool"] * bool({"none", "off"} & set(self.choices))
        if self.name == "camera":
            kinds += ["Camera", "Iterable[Camera]"]
        return " | ".join(kinds + ["None"])

    def describe(self) -> str:
        values = filter(None, [*self.choices, self.expected])
        facts = [self.help]
        if self.type != "switch":
            facts.append(f"Takes: {', '.join(values)}.")
        if self.default:
            facts.append(f"Default: {self.default}.")
        if not self.applies_to.startswith("all "):
            facts.append(f"For {self.applies_to}.")
        return in_python_terms(" ".join(facts).encode())


OPTIONS = {keyword_of(row[0]): Option(*row) for row in _native.options()}
# The one flag that is the process's, and not the job's.
OPTIONS["threads"] = Option(
    "threads", "integer", "", "The results do not depend on it. Default: as "
    "many as there are processors.", "N", [], "a whole number", "all ", True)
MODEL_OPTIONS = {keyword: option for keyword, option in OPTIONS.items()
                 if option.is_for_models}


def refuse_name(kind: str, name: object,
                known: Iterable[str]) -> ArgumentError:
    near = difflib.get_close_matches(str(name), list(known), 1)
    advice = f"; did you mean {near[0]!r}?" if near else ""
    return ArgumentError(f"there is no {kind} {name!r}{advice}")


def find_option(keyword: str, among: dict[str, Option]) -> Option:
    keyword = keyword_of(keyword)
    if keyword in among:
        return among[keyword]
    if keyword in OPTIONS:
        raise ArgumentError(f"`{keyword}` is for render and draw")
    raise refuse_name("keyword", keyword, OPTIONS)


def takes(options: dict[str, Option]) -> Callable[[Function], Function]:
    """Spells a function's **options out, for help() and for the stub."""
    keywords = [inspect.Parameter(keyword, inspect.Parameter.KEYWORD_ONLY,
                                  default=None, annotation=option.annotation())
                for keyword, option in options.items()]
    text = "".join(f"\n{keyword}\n    {option.describe()}"
                   for keyword, option in options.items())

    def spell_out(function: Function) -> Function:
        signature = inspect.signature(function)
        *own, _ = signature.parameters.values()
        setattr(function, "__signature__",
                signature.replace(parameters=own + keywords))
        function.__doc__ = (f"{inspect.getdoc(function)}\n\n"
                            f"Other Parameters\n----------------{text}")
        return function
    return spell_out
