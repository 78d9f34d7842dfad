"""Long work as a generator that pauses often, so that its caller can break off between slices."""

from collections.abc import Generator
from typing import Generic, TypeVar

T = TypeVar("T")
Thinking = Generator[None, None, T]


def at_once(result: T) -> Thinking[T]:
    yield from ()
    return result


def finish(thinking: Thinking[T]) -> T:
    """Think without a break."""
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            result: T = done.value
            return result


class Thought(Generic[T]):
    """Thinking that can be dropped and taken up again, and that keeps its result."""

    def __init__(self, thinking: Thinking[T]) -> None:
        self._thinking = thinking
        self._result: list[T] = []

    @property
    def result(self) -> T | None:
        """None until it has been thought through."""
        return self._result[0] if self._result else None

    def resume(self) -> Thinking[T]:
        # Not `yield from`, which would close the thinking when this generator is dropped.
        while not self._result:
            try:
                next(self._thinking)
            except StopIteration as done:
                self._result.append(done.value)
            else:
                yield
        return self._result[0]
