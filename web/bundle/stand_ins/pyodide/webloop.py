"""The engine never awaits, so it needs no event loop, nor the networking that comes with one."""


def _initialize_event_loop() -> None:
    pass
