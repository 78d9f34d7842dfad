"""Matches as text that can be sent: links, which hold a packed record, and records themselves."""

import binascii
import re
import zlib
from typing import NamedTuple

from knockout_whist.app.match.game import Game
from knockout_whist.app.match.seating import Seating
from knockout_whist.cpu.levels import Level
from knockout_whist.rules.document import MAX_BYTES, Json, decode, encode
from knockout_whist.rules.errors import MalformedError

# An export of everything holds twenty records and more, so it may be larger than one record.
MAX_IMPORT_BYTES = 4 * MAX_BYTES

_LINK = re.compile(r"\S*?#(deal|review)=(.*)", re.DOTALL)
_TO_URL, _FROM_URL = bytes.maketrans(b"+/", b"-_"), bytes.maketrans(b"-_", b"+/")


class Parcel(NamedTuple):
    kind: str
    """One of "deal", "review", "record" and "progress"."""
    data: Json


def offers(game: Game) -> list[Json]:
    return [
        {"label": "Link to the same deals", "fragment": _fragment("deal", _afresh(game))},
        {"label": "Link to this review", "fragment": _fragment("review", game)},
        {"label": "Record", "text": encode(game.to_record()), "file": "knockout-whist-match.json"},
    ]


def unwrap(text: str) -> Parcel:
    """Whatever was opened or pasted."""
    text = text.strip("\ufeff \t\r\n")
    if not text:
        raise MalformedError("there is nothing to open: paste a link or a record, or choose a file")
    if len(text) > MAX_IMPORT_BYTES:
        raise MalformedError(f"that is over the limit: a record may have {MAX_BYTES // 1024} KB")
    if not text.startswith("{"):
        if not (link := _LINK.match(text)):
            raise MalformedError("that is not a link to a match, a record or exported progress")
        return Parcel(link[1], decode(_unpacked(link[2])))
    if not text.endswith("}"):
        raise MalformedError("that text is cut short: it should end with }")
    data = decode(text, MAX_IMPORT_BYTES)
    return Parcel("progress", data) if "progress" in data else Parcel("record", decode(text))


def _afresh(game: Game) -> Game:
    """Hand 1 as dealt, for one person against the same CPU players, with nobody's name."""
    seating, players = game.seating, game.match.rules.players
    if len(seating.people) != 1:
        seating = Seating.against(Level.CLUB, players)
    return game.restarted()._replace(seating=seating._replace(names=("",) * players))


def _fragment(kind: str, game: Game) -> str:
    packed = zlib.compress(encode(game.to_record()).encode(), 9)
    code = binascii.b2a_base64(packed, newline=False).translate(_TO_URL).rstrip(b"=")
    return f"#{kind}={code.decode()}"


def _unpacked(code: str) -> bytes:
    # Mail wraps long links and puts full stops after them. The decoder passes over both.
    unpacker = zlib.decompressobj()
    try:
        packed = binascii.a2b_base64(code.encode(errors="ignore").translate(_FROM_URL) + b"==")
        record = unpacker.decompress(packed, MAX_BYTES + 1)
    except (binascii.Error, zlib.error):
        record = b""
    if not unpacker.eof and len(record) <= MAX_BYTES:
        raise MalformedError("the link is damaged or cut short")
    return record
