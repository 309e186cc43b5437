"""Arrays for the engine to write into.

The system takes freed pages back, and faulting new ones in can cost a quarter
of a frame's time. So memory is used again once no array refers to it.
"""
from __future__ import annotations

import math
import mmap
import weakref
from collections import deque
from typing import Any

import numpy as np
from numpy.typing import NDArray

_KEPT_SIZES = range(64 << 10, 32 << 20)  # up to colour in 4K

# Each block's flat array is the base of all its views. Popping an entry makes
# it one thread's own.
_recent: deque[tuple[mmap.mmap, weakref.ref[Any]]] = deque(maxlen=12)


def _take_block(size: int) -> mmap.mmap:
    for _ in range(len(_recent)):
        try:
            block, user = _recent.popleft()
        except IndexError:
            break
        if user() is None and len(block) == size:
            return block
        _recent.append((block, user))
    return mmap.mmap(-1, size, mmap.MAP_PRIVATE)


def allocate(shape: tuple[int, ...], dtype: np.dtype[Any]) -> NDArray[Any]:
    size = math.prod(shape) * dtype.itemsize
    if size not in _KEPT_SIZES:
        return np.empty(shape, dtype)
    block = _take_block(size)
    flat = np.frombuffer(block, dtype)
    _recent.append((block, weakref.ref(flat)))
    return flat.reshape(shape)
