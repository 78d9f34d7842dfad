"""Traces of what has left this browser with no other record, such as a replay that was given up.

Without them, an older backup would bring those things back.
"""

from collections.abc import Iterable, Sequence

from knockout_whist.profile.merging import Merging
from knockout_whist.profile.storage import Format, Part, Stored

TRACES_KEPT = 500


class LetGo(Stored[Sequence[str]]):
    def add(self, traces: Iterable[str]) -> None:
        self.set(_joined(self.get(), list(traces)))


def _joined(older: Sequence[str], newer: Sequence[str]) -> Sequence[str]:
    return [*(trace for trace in older if trace not in newer), *newer][-TRACES_KEPT:]


def _merge(mine: Sequence[str], theirs: Sequence[str], _: Merging) -> Sequence[str]:
    return _joined(theirs, mine)


LET_GO: Format[Sequence[str]] = Format(
    Part.MATCHES,
    version=1,
    empty=[],
    read=lambda data, report: report.each_of(data, "traces", str),
    write=lambda traces: {"traces": traces},
    merge=_merge,
    is_erased=True,
)
