"""Matches as text that can be sent: records, and the links that hold them packed."""

import base64
import re
import zlib

from knockout_whist.app.places import PACKED
from knockout_whist.cpu.levels import Level
from knockout_whist.profile.game import Game
from knockout_whist.profile.seating import Seating
from knockout_whist.rules.errors import MalformedError
from knockout_whist.rules.json_values import MAX_BYTES, Json, decode, encode
from knockout_whist.text.opening import DAMAGED_LINK

_NOT_OF_A_CODE = re.compile(r"[^A-Za-z0-9_-]+")


def record_of(game: Game) -> str:
    """Seeds that would take it over the limit are left out, so that it can always be opened."""
    record = game.to_record()
    if len(encode(record).encode()) > MAX_BYTES:
        del record["seed"], record["cpu_seed"]
    return encode(record)


def afresh(game: Game) -> Game:
    """Hand 1 as dealt, for one person against the same CPU players, with nobody's name."""
    seating, players = game.seating, game.match.rules.players
    if seating.you is None:
        seating = Seating.against(Level.CLUB, players)
    return game.restarted()._replace(seating=seating._replace(names=("",) * players))


def packed(record: str) -> str:
    """As the subject of an address."""
    data = zlib.compress(record.encode(), 9)
    code = base64.urlsafe_b64encode(data).decode().rstrip("=")
    # An autolinker would drop a final "_". Two more letters are a byte that no reader looks at.
    return PACKED + (code if code[-1].isalnum() else f"{code}AA")


def unpacked(subject: str) -> Json:
    """The stream marks its own end, so line breaks and whatever follows it do no harm."""
    code = _NOT_OF_A_CODE.sub("", subject)
    # Filling it out with "_" also puts back any that an autolinker took off an older link.
    code += "_" * (8 - len(code) % 4)
    unpacker = zlib.decompressobj()
    try:
        record = unpacker.decompress(base64.urlsafe_b64decode(code), MAX_BYTES + 1)
    except zlib.error:
        record = b""
    if not unpacker.eof and len(record) <= MAX_BYTES:
        raise MalformedError(DAMAGED_LINK)
    return decode(record)
