"""Most of what a command or a build makes lives to its end, so looking often for cycles is wasted."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache


@contextmanager
def rare_collection() -> Iterator[None]:
    thresholds = gc.get_threshold()
    gc.set_threshold(100_000, 100)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


@cache
def skip_collection_at_exit() -> None:
    """Freeing a large atlas takes two seconds. A file that is left open may then lose its end, so this is only for
    a process that runs nobody else's hooks or plugins.
    """
    atexit.register(gc.freeze)
