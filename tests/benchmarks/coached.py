"""How long the coach holds up a sound move in the page, with and without time to think ahead."""

from knockout_whist.cpu.principles import principled
from knockout_whist.rules.observation import observe
from tests.benchmarks._in_page import application_in_page, spread
from tests.visit import COACHED_KEY, Visit, match_in

MATCHES = 10


def main():
    for thinking_ms in (0, 500):
        with application_in_page() as application:
            visit, delays = Visit(application=application), []
            for seed in range(MATCHES):
                visit.seed = str(seed)
                visit.go("coach/new")
                while not visit.button("play_again"):
                    hand = match_in(visit.storage[COACHED_KEY]).hand
                    if not (visit.table["yourTurn"] and hand.legal[1:]):
                        visit.step()
                        continue
                    application.pause(thinking_ms)
                    visit.send("move", move=str(principled(observe(hand))))
                    if visit.button("play_on"):
                        visit.send("continue")
                    else:
                        delays.append(application.times["move"][-1])
        print(f"After {thinking_ms} ms of thought, {spread(delays)}")


if __name__ == "__main__":
    main()
