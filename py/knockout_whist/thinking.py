"""Long work as a generator that pauses often, so that its caller can break off between slices."""

from collections.abc import Callable, Generator, Hashable
from functools import lru_cache
from typing import Any, Generic, TypeVar, TypeVarTuple

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
Thinking = Generator[None, None, T]


def at_once(result: T) -> Thinking[T]:
    yield from ()
    return result


def finish(thinking: Thinking[T]) -> T:
    """Runs `thinking` to its end without pausing, and returns its result."""
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            result: T = done.value
            return result


class Job(Generic[T]):
    """A `Thinking` generator that can be abandoned and resumed, and that keeps its result."""

    def __init__(self, start: Callable[[], Thinking[T]]) -> None:
        self._start, self._thinking = start, start()
        self._result: list[T] = []

    @property
    def is_done(self) -> bool:
        return bool(self._result)

    @property
    def result(self) -> T | None:
        """The job's result, or None until it is done."""
        return self._result[0] if self._result else None

    def resume(self) -> Thinking[T]:
        # Not `yield from`, which would close the thinking when this generator is dropped.
        while not self._result:
            try:
                next(self._thinking)
            except StopIteration as done:
                self._result.append(done.value)
            except Exception:
                # A generator that has raised looks finished, so the next caller gets a new one.
                self._thinking = self._start()
                raise
            else:
                yield
        return self._result[0]


def job(work: Callable[[*Arguments], Thinking[T]], *arguments: *Arguments) -> Job[T]:
    """Returns the cached job for this call, so that all its callers share the work done so far."""
    return _remembered(work, *arguments)


@lru_cache(maxsize=512)
def _remembered(work: Callable[..., Thinking[Any]], *arguments: Hashable) -> Job[Any]:
    return Job(lambda: work(*arguments))
