"""Knockout Whist. The names here are the public interface, described in docs/python.md."""

from knockout_whist.api import advise, read_record, solve, write_record
from knockout_whist.rules.errors import InputError
from knockout_whist.rules.match import Match
from knockout_whist.rules.table import Rules

__all__ = ["InputError", "Match", "Rules", "advise", "read_record", "solve", "write_record"]
