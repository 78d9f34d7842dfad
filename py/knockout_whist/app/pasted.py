"""Finding the link, the record or the exported progress in whatever was pasted or chosen."""

import base64
import json
import re
from typing import NamedTuple

from knockout_whist.app.addresses import Address, unescaped
from knockout_whist.rules.errors import MalformedError
from knockout_whist.rules.json_values import MAX_BYTES, Json, check_depth, decode, required, text_of
from knockout_whist.rules.record import record_in
from knockout_whist.text import opening as text

# As much as a browser stores, so that any export can be imported.
MAX_IMPORT_BYTES = 5 * 1024**2

_LINK = re.compile(
    r"(?:#|^\W*)((?:deal|challenge|review|practice|ending)=.*)", re.DOTALL | re.IGNORECASE
)
_ADDRESS = re.compile(r"#([a-z-]+(?:/[\w-]+)*)")
_OBJECT = re.compile(r"\{[\s>]*[\"“”„]")
# What word processors and mail put in place of a quote and a space.
_TYPESET = str.maketrans("“”„\u00a0", '""" ')


class Export(NamedTuple):
    progress: Json


def text_of_file(content: str) -> str:
    """Return the text of a file, given its bytes in base64."""
    try:
        data = base64.b64decode(content)
    except ValueError:
        raise MalformedError(text.NOT_OURS) from None
    _check_size(data)
    return text_of(data)


def unwrap(pasted: str) -> Address | Export | Json:
    _check_size(pasted.encode(errors="replace"))
    if not pasted.strip():
        raise MalformedError(text.NOTHING_TO_OPEN)
    if start := _OBJECT.search(pasted):
        source = _object_at(pasted[start.start() :])
        data = decode(source, limit=None)
        if "progress" in data and "format" not in data:
            return Export(required(data, "progress", dict))
        if data.keys().isdisjoint({"format", "record", "hands"}):
            raise MalformedError(text.NOT_OURS)
        return record_in(decode(source))
    if link := _LINK.search(unescaped(pasted)) or _ADDRESS.search(unescaped(pasted)):
        return Address.at(link[1])
    raise MalformedError(text.NOT_OURS)


def _check_size(data: bytes) -> None:
    if len(data) > MAX_IMPORT_BYTES:
        raise MalformedError(text.too_long(MAX_BYTES, MAX_IMPORT_BYTES))


def _object_at(source: str) -> str:
    """The JSON that `source` starts with, less anything after it, such as a signature."""
    try:
        return _leading_object(source)
    except json.JSONDecodeError:
        # Straighten quotes only after a failure, since a name in valid JSON may have curly ones.
        source = source.translate(_TYPESET)
    try:
        return _leading_object(source)
    except json.JSONDecodeError as error:
        is_cut_short = source.count("{") > source.count("}")
        raise MalformedError(text.CUT_SHORT if is_cut_short else text.altered(error)) from None


def _leading_object(source: str) -> str:
    check_depth(source)
    _, end = json.JSONDecoder(parse_int=str).raw_decode(source)
    if _OBJECT.search(source, end):
        raise MalformedError(text.SEVERAL)
    return source[:end]
