"""The home screen. Its fixed parts are HTML; this adds what depends on the player."""

from collections.abc import Sequence

from knockout_whist.app.match.game import saved_game
from knockout_whist.app.screen import Screen
from knockout_whist.app.storage import Storage
from knockout_whist.rules.document import Json


class Home(Screen):
    def __init__(self, storage: Storage, seeds: Sequence[str]) -> None:
        self._storage = storage
        self._seeds = seeds

    def view(self) -> Json:
        game = saved_game(self._storage, self._seeds)
        saved = game and f"Your match is in hand {game.match.hand.lineup.number}."
        return {"screen": "home", "home": {"saved": saved}}
