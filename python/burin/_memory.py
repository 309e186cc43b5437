"""Arrays for the engine to write into.

The system takes freed pages back, and faulting new ones in can cost a quarter
of a frame's time. So memory is used again once no array refers to it.
"""
from __future__ import annotations

import math
import weakref
from collections import deque
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

_CACHE_LINE = 64  # the engine writes fastest from the start of one
_LARGEST_KEPT = 32 << 20  # colour in 4K


class _Block(NamedTuple):
    memory: NDArray[np.uint8]
    address: int


class _Lease:
    """The base of an array, which each view of it keeps alive too."""

    def __init__(self, block: _Block, shape: tuple[int, ...],
                 dtype: np.dtype[Any]) -> None:
        self._block = block
        self.__array_interface__ = {"version": 3, "shape": shape,
                                    "typestr": dtype.str,
                                    "data": (block.address, False)}


# Popping an entry makes it one thread's own.
_recent: deque[tuple[_Block, weakref.ref[_Lease]]] = deque(maxlen=12)


def _take_block(size: int) -> _Block:
    for _ in range(len(_recent)):
        try:
            block, lease = _recent.popleft()
        except IndexError:
            break
        if lease() is None and block.memory.size == size:
            return block
        _recent.append((block, lease))
    memory = np.empty(size, np.uint8)
    start = memory.__array_interface__["data"][0]
    return _Block(memory, start + -start % _CACHE_LINE)


def allocate(shape: tuple[int, ...], dtype: np.dtype[Any]) -> NDArray[Any]:
    size = math.prod(shape) * dtype.itemsize
    block = _take_block(size + _CACHE_LINE)
    lease = _Lease(block, shape, dtype)
    if size <= _LARGEST_KEPT:
        _recent.append((block, weakref.ref(lease)))
    return np.asarray(lease)
