"""Most of what a command or a build makes lives to its end, so looking often for cycles is wasted."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache


@contextmanager
def rare_collection(new_objects: int = 100_000) -> Iterator[None]:
    thresholds = gc.get_threshold()
    gc.collect(0)
    gc.set_threshold(new_objects, 100)
    try:
        yield
    finally:
        gc.freeze()  # With the next line, this makes every object old, or all would now be looked at.
        gc.unfreeze()
        gc.set_threshold(*thresholds)


@cache
def skip_collection_at_exit() -> None:
    """Freeing a large atlas takes two seconds. A file that is left open may then lose its end, so this is only for
    a process that runs nobody else's hooks or plugins.
    """
    atexit.register(gc.freeze)
