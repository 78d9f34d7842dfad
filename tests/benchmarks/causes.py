"""How many mistakes' reasons say how, and whether their causes and fates hold on fresh deals."""

from collections import Counter
from random import Random

from knockout_whist.accuracy import LEAST_MISTAKE
from knockout_whist.coach.causes import effect_on
from knockout_whist.coach.claims import Kind
from knockout_whist.coach.grading import Judged
from knockout_whist.coach.judgement import judge
from knockout_whist.cpu.principles import principled
from knockout_whist.cpu.trial import Estimate, Trial
from knockout_whist.lab.parallel import in_parallel
from knockout_whist.lab.players import play_match
from knockout_whist.rules.match import Match
from knockout_whist.rules.observation import observe
from knockout_whist.rules.replay import turns
from knockout_whist.thinking import finish
from tests.coach.audit import audit_reason
from tests.coach.checkers import FATES, named_fates
from tests.coach.worlds import World
from tests.matches import STANDARD

PLAYERS = ("beginner", "greedy", "principles")
MATCHES, FRESH_DEALS, TO_READ = 400, 1000, 40
# These are played by the plain rules, which is slow.
FATE_DEALS = 60


def examined(judged):
    """A tally of what is true of one mistake's reason on fresh deals, and a line to read."""
    hand, reason = judged.hand, judged.judgement.better
    seen = observe(hand)
    field = [Estimate(move) for move in (reason.move, judged.move, principled(seen))]
    best, made, usual = finish(Trial(seen, Random("fresh")).extend(field, FRESH_DEALS * 3))
    effect = effect_on(reason.cause, seen, best, made)
    # The chance of winning the match is the gap itself, and so is no cause of it.
    has_cause = reason.claim is not None and reason.cause.kind is not Kind.VICTORY
    is_tagged = judged.judgement.broken is not None
    words, false = audit_reason(hand, reason, weighs_chances=False)
    if false:
        print("False:", false, words)
    fates = [claim for claim in reason.claims if claim.kind in FATES]
    met = named_fates(World(hand), reason.move, fates, FATE_DEALS) if fates else []
    tally = Counter(
        {
            "mistakes": 1,
            "says how": bool(fates),
            "names two fates": len(fates) == 2,
            "names a fact": bool(reason.how and reason.how.fact),
            "fate holds": 2 * sum(met) > len(met),
            "with two chances": reason.claim is not None,
            "with a cause": has_cause,
            "cause holds": has_cause and effect.gain > 2 * effect.error and effect.share > 0.5,
            "tagged": is_tagged,
            "tag not borne out": is_tagged and usual.win <= made.win,
            "finer points": judged.is_finer_point,
            "false": bool(false),
        }
    )
    cards, laid = (" ".join(map(str, each)) for each in (seen.cards, hand.trick.cards))
    voids = {seat: "".join(sorted(seen.voids(seat))) for seat in range(1, 4) if seen.voids(seat)}
    where = f"trump {seen.trump}, caller {seen.caller}, taken {seen.taken}, voids {voids}"
    held = f"on [{laid}] from [{cards}], {seen.trick.waiting[1:]} to come"
    return tally, f"{where}, {held}, not {judged.move}: {words}"


def mistakes_in(job):
    player, number = job
    match = Match.new(f"causes {player} {number}", STANDARD)
    match = play_match(match, [player, "club", "club", "club"], "cpu", until_out=0)
    choices = (turn for turn in turns(match) if turn.hand.turn == 0 and turn.is_choice)
    judged = (
        Judged(
            *turn,
            finish(judge(observe(turn.hand), turn.move, 1, LEAST_MISTAKE)),
            False,
            False,
            False,
        )
        for turn in choices
    )
    return [examined(each) for each in judged if each.is_mistake]


def main():
    lines = []
    for player in PLAYERS:
        jobs = [(player, number) for number in range(MATCHES)]
        found = [each for match in in_parallel(mistakes_in, jobs, "match") for each in match]
        tally = sum((each for each, _ in found), Counter())
        print(
            player,
            *(f"{name} {tally[name]} ({tally[name] / len(found):.1%})" for name in found[0][0]),
            sep=", ",
        )
        lines += [line for _, line in found]
    print(*Random(0).sample(lines, TO_READ), sep="\n")


if __name__ == "__main__":
    main()
