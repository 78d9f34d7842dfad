"""Answering a stream of records, one JSON line for each."""

import io
import json
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import BinaryIO

from knockout_whist.rules.errors import InputError
from knockout_whist.rules.json_values import MAX_BYTES, Json, decode
from knockout_whist.rules.match import Match
from knockout_whist.rules.record import from_record, record_in

_ONE_A_LINE = "; standard input takes one record a line, so pass other layouts as a file"
_BLANK = b" \t\r\n\xef\xbb\xbf"


def answer_each(path: str, answer: Callable[[Match], Json]) -> int:
    return answer_records(path, lambda record: answer(from_record(record)))


def answer_records(path: str, answer: Callable[[Json], Json]) -> int:
    """Answer every record in the file, or on standard input for "-". Returns the exit status."""
    if path == "-":
        return _answer_all(_filled(_lines(sys.stdin.buffer)), answer, _ONE_A_LINE)
    with Path(path).open("rb") as file:
        return _answer_all(_records_in(file), answer)


def emit(line: Json) -> None:
    print(json.dumps(line), flush=True)


def _answer_all(sources: Iterable[bytes], answer: Callable[[Json], Json], tip: str = "") -> int:
    status = 0
    for source in sources:
        try:
            emit(answer(record_in(decode(source))))
        except InputError as error:
            is_unfinished = source.lstrip().startswith(b"{") and not source.rstrip().endswith(b"}")
            emit({"error": f"{error}{tip * is_unfinished}"})
            status = 1
    return status


def match_in(data: Json) -> Match:
    return from_record(record_in(data))


def _records_in(file: BinaryIO) -> Iterator[bytes]:
    """A file is JSON Lines if a line near its top is a record by itself, and else one record."""
    lines = _lines(file)
    head = io.BytesIO()
    for line in lines:
        head.write(line)
        if _stands_alone(line):
            head.seek(0)
            yield from _filled(_lines(head))
            yield from _filled(lines)
            return
        if head.tell() > 4 * MAX_BYTES:
            break
    yield head.getvalue()


def _stands_alone(line: bytes) -> bool:
    try:
        return not {"format", "hands", "record"}.isdisjoint(decode(line))
    except InputError:
        return False


def _filled(lines: Iterable[bytes]) -> Iterator[bytes]:
    return (line.rstrip(b"\r\n") for line in lines if line.strip(_BLANK))


def _lines(file: BinaryIO) -> Iterator[bytes]:
    """Each line, cut short once it is plainly too long, so that none can fill the memory."""
    while line := file.readline(2 * MAX_BYTES):
        is_whole = line.endswith(b"\n")
        yield line if is_whole else line + b"\n"
        while not is_whole and (rest := file.readline(MAX_BYTES)):
            is_whole = rest.endswith(b"\n")
