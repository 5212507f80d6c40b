"""The pace of the garbage collector. Nearly all that is made for a root lives until that root is done."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_OBJECTS_WORTH_COLLECTING = 1_000_000  # about 100 MB
_OBJECTS_THAT_FORCE_COLLECTING = 5_000_000


@contextmanager
def rare_collection() -> Iterator[None]:
    """At its usual pace, the collector takes a quarter of the time and frees next to nothing."""
    before = gc.get_threshold()
    gc.set_threshold(_OBJECTS_THAT_FORCE_COLLECTING)
    try:
        yield
    finally:
        gc.set_threshold(*before)


def collect_finished_roots() -> None:
    """Looks only at what is new since the last time, and so not again at the files that are still in use."""
    if gc.get_count()[0] > _OBJECTS_WORTH_COLLECTING:
        gc.collect(0)
