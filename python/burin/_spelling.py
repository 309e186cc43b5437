"""Python's values as the text of a flag, which the library then judges."""
from __future__ import annotations

import datetime
import functools
import os
from collections.abc import Iterable, Mapping
from decimal import Decimal
from numbers import Real
from typing import Any

from ._arrays import colors_of
from ._errors import ArgumentError, keyword_of
from ._options import OPTIONS, Option


def encoded(text: str, name: str) -> bytes:
    if not isinstance(text, str) or "\0" in text:
        raise ArgumentError(f"`{name}` cannot be {text!r}")
    try:
        return text.encode(errors="surrogateescape")
    except UnicodeError as error:
        raise ArgumentError(f"`{name}`: {error}") from None


def path_of(path: Any, name: str) -> bytes:
    try:
        result = os.fsencode(path)
    except (TypeError, UnicodeError):
        raise ArgumentError(f"`{name}` takes a path, not {path!r}") from None
    if b"\0" in result:
        raise ArgumentError(f"`{name}` cannot be {path!r}")
    return result


def spell_color(value: Any) -> str:
    if isinstance(value, str):
        return value
    return colors_of(value, "a colour", ()).tobytes().hex()


def _spell_truth(option: Option, value: bool) -> str:
    choices = option.choices
    if not value:
        return "none" if "none" in choices else "off"
    return choices[1] if len(choices) == 2 and choices[0] == "none" else "on"


def _separator(option: Option, items: list[Any]) -> str:
    if isinstance(items[0], datetime.datetime):
        return "/"
    if isinstance(items[0], str):
        return ","
    if "WxH" in option.expected:
        return "x"
    is_nested = isinstance(items[0], Iterable)
    return ":" if is_nested or ":" in option.placeholder else ","


def _spell_pair(option: Option, key: object, value: Any) -> str:
    name = str(key)
    if option.type == "per-layer":
        name = name.replace("_", "-")
    return f"{name}={_spell(option, value)}"


def _spell(option: Option, value: Any) -> str:
    if isinstance(value, str):
        return value
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, bool):
        return _spell_truth(option, value)
    if isinstance(value, (int, Decimal)):
        return str(value)
    if isinstance(value, (float, Real)):
        return repr(float(value))
    if isinstance(value, datetime.datetime):
        return value.strftime("%Y-%m-%dT%H:%M%z")
    if isinstance(value, Mapping):
        return ",".join(_spell_pair(option, *pair) for pair in value.items())
    if "COLOR" in option.placeholder:
        return spell_color(value)
    if not isinstance(value, Iterable) or isinstance(value, bytes):
        raise ArgumentError(f"`{keyword_of(option.name)}` cannot be {value!r}")
    items = list(value)
    if not items:
        return _spell_truth(option, False) if "none" in option.choices else ""
    return _separator(option, items).join(
        [_spell(option, item) for item in items])


def _spell_whole(option: Option, value: Any) -> bytes:
    text = _spell(option, value)
    if option.type in ("choice", "choices"):
        text = text.replace("_", "-")
    if option.placeholder == "A:B" and isinstance(value, Real):
        text += ":1"
    return encoded(text, keyword_of(option.name))


@functools.lru_cache(typed=True)
def _spell_plain(name: str, value: int | str | tuple[str, ...]) -> bytes:
    """Most options are the same from frame to frame."""
    return _spell_whole(OPTIONS[keyword_of(name)], value)


def spell(option: Option, value: Any) -> bytes:
    if option.type == "path":
        return path_of(value, keyword_of(option.name))
    kind = type(value)
    if kind is list and all([type(item) is str for item in value]):
        return _spell_plain(option.name, tuple(value))
    if kind in (bool, int, str):
        return _spell_plain(option.name, value)
    return _spell_whole(option, value)
