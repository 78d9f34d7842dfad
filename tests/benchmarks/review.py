"""How often the judge flags planted blunders, and what its work costs in the page."""

import json
import time
from collections import defaultdict

from knockout_whist.coach.judgement import judge
from knockout_whist.lab.parallel import in_parallel
from knockout_whist.lab.players import move_by, play_match
from knockout_whist.rules.cards import KNOCK, Suit, of_suit
from knockout_whist.rules.match import Match
from knockout_whist.rules.observation import observe
from knockout_whist.rules.record import to_record
from knockout_whist.thinking import finish
from tests.benchmarks._in_page import application_in_page, spread
from tests.matches import STANDARD
from tests.visit import Visit

MATCHES = 40
TIMED_MATCHES = 4
THINKING_MS = 700


def blunders(seen):
    """Moves that any player would call wrong, recognised by rule and not by search."""
    if seen.trump is None:
        if absent := [suit for suit in Suit if not of_suit(seen.cards, suit)]:
            yield "calling a suit not held", absent[0]
        return
    winners = [card for card in seen.playable if seen.trick.headed_by(card, seen.trump)]
    losers = [card for card in seen.playable if card not in winners]
    if KNOCK in seen.legal and losers and seen.tricks_left > 1:
        yield "a dog throwing its card away", losers[0]
    is_needed = not seen.taken[seen.seat] and seen.trick.waiting == (seen.seat,) and winners
    if is_needed and KNOCK in seen.legal:
        yield "a dog knocking on a sure trick", KNOCK
    if is_needed and losers and seen.tricks_left == 2:
        yield "ducking a sure first trick with two to go", losers[0]


def flags(seed):
    """Every blunder open to any seat in a match of club players."""
    match, found = Match.new(seed, STANDARD), []
    while not match.outcome:
        match = match if match.in_hand else match.next_hand()
        seen = observe(match.hand)
        for kind, tried in blunders(seen):
            judgement = finish(judge(seen, tried))
            found.append((kind, judgement))
        match = match.after(move_by("club", seen, "cpu"))
    return found


def main():
    results = defaultdict(list)
    for found in in_parallel(flags, [f"review {n}" for n in range(MATCHES)], "match"):
        for kind, judgement in found:
            results[kind].append(judgement)
    for kind, judged in sorted(results.items()):
        passed = [judgement.stake for judgement in judged if judgement.better is None]
        print(f"{kind}: {1 - len(passed) / len(judged):.1%} of {len(judged)} flagged")
        print(f"  at most {max(passed, default=0) / 100:.1f} points hung on any that was not")

    with application_in_page() as application:
        visit, ready, reviews = Visit(application=application), 0, []
        for number in range(TIMED_MATCHES):
            visit.seed = f"played {number}"
            visit.send("new_match")
            while not visit.button("share"):
                wait = visit.view["wait"]
                application.pause(THINKING_MS if wait is None else wait)
                visit.step()
            ready += not visit.table["scorecard"]["isPending"]
        print(f"the result had its accuracy at once in {ready} of {TIMED_MATCHES} matches")
        for kind in ("move", "continue", "advance"):
            print(f"'{kind}' meanwhile:", spread(application.times[kind]))
        for number in range(TIMED_MATCHES):
            match = play_match(Match.new(f"timed {number}", STANDARD), ["beginner"] * 4, "cpu")
            began = time.perf_counter()
            visit.send("open", text=json.dumps(to_record(match)))
            while not visit.screen["findings"]:
                visit.finish()
            reviews.append(1000 * (time.perf_counter() - began))
    print("a review of a match not seen before:", spread(reviews))


if __name__ == "__main__":
    main()
