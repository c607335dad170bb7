"""Runs the search's inner loops, or *kernels*: as Python at first, and compiled by numba on large work."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar, cast

import numpy as np

from dungeon_studio.core.search import kernels

Result = TypeVar("Result")

# Interpreting about this many cells takes as long as loading numba.
CELLS_THAT_PAY = 700_000

# For each kernel: the function to compile in its place, and that function's types.
_TO_COMPILE: dict[Callable[..., Any], tuple[Callable[..., Any], str]] = {
    kernels.spread: (kernels.spread_compiled, "i8(u1[::1], u4[::1], u4[::1], i8, i8, i8, i8, i8)"),
    kernels.trace: (kernels.trace, "i8(u1[::1], i4[::1], i8, i8, i8)"),
    kernels.zero_one_bfs: (kernels.zero_one_bfs, "UniTuple(i8, 2)(u1[::1], u4[::1], i8, i8, i8, i8, i8, i8)"),
}
# Variables that index arrays. If they are unsigned, numba need not test each index for being negative.
_UNSIGNED = "at", "cell", "head", "index", "move", "near", "tail", "wave_end"


class Jit:
    """The switch between interpreted and compiled kernels."""

    def __init__(self) -> None:
        self._compiled: dict[Callable[..., Any], Callable[..., Any]] = {}
        self._tried = False
        self._loading = threading.Lock()
        self._cells = 0
        self.ui_thread: threading.Thread | None = None
        """The user interface's thread. Loading numba would freeze it, so `count` never does that there."""

    @property
    def is_compiled(self) -> bool:
        return bool(self._compiled)

    def count(self, cells: int) -> None:
        """Add a search's cells to the total, and compile the kernels once the total makes that worthwhile."""
        self._cells += cells
        if self._cells >= CELLS_THAT_PAY and threading.current_thread() is not self.ui_thread:
            self.compile()

    def compile(self) -> None:
        """Load numba now. Where it is missing or broken, the kernels stay interpreted."""
        with self._loading:
            if self._tried:
                return
            self._tried = True
            for cache in (True, False):  # a read-only install may have nowhere to keep a cache
                with suppress(Exception):  # a broken numba fails in many ways, and none should stop a solve
                    import numba

                    unsigned = dict.fromkeys(_UNSIGNED, numba.uint32)
                    njit = partial(numba.njit, nogil=True, cache=cache, locals=unsigned)
                    self._compiled = {
                        kernel: njit(types)(function) for kernel, (function, types) in _TO_COMPILE.items()
                    }
                    return

    def run(self, kernel: Callable[..., Result], *arguments: Any) -> Result:
        """Call a kernel: compiled if numba is loaded, and else interpreted."""
        if compiled := self._compiled.get(kernel):
            return cast(Result, compiled(*arguments))
        # Indexing a memoryview gives plain ints, several times faster than indexing an array.
        return kernel(*(each.data if isinstance(each, np.ndarray) else each for each in arguments))


JIT = Jit()
