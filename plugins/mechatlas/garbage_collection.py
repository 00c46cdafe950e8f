"""Most of what a command or a build makes lives to its end, so looking often for cycles is wasted."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def rare_collection() -> Iterator[None]:
    atexit.register(gc.freeze)  # Python would otherwise spend up to two seconds freeing an atlas as it exits.
    thresholds = gc.get_threshold()
    gc.set_threshold(100_000, 100)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
