"""Spreading work over every core, with a progress bar."""

from collections.abc import Callable, Iterator, Sequence
from multiprocessing import Pool
from signal import SIG_IGN, SIGINT, signal
from typing import TypeVar

from tqdm import tqdm

A = TypeVar("A")
R = TypeVar("R")


def in_parallel(work: Callable[[A], R], jobs: Sequence[A], unit: str) -> Iterator[R]:
    """Yields the results in the order of the jobs, so the number of cores changes nothing."""
    # Only the parent hears Ctrl+C. It then stops the workers.
    with Pool(initializer=signal, initargs=(SIGINT, SIG_IGN)) as pool:
        results = pool.imap(work, jobs, chunksize=1 + len(jobs) // 1000)
        yield from tqdm(results, total=len(jobs), unit=unit, mininterval=0.5)
