"""The principles in words. A sentence and its detail must together say all that the rule does."""

from typing import NamedTuple

from knockout_whist.course import FinerPoint, Idea
from knockout_whist.cpu.principles import Principle, Task


class PrincipleText(NamedTuple):
    title: str
    sentence: str
    why: str
    habit: str = ""
    """What a player does who often breaks the principle."""
    detail: str = ""
    """The exact conditions, where the sentence leaves them out."""


PRINCIPLES: dict[Idea, PrincipleText] = {
    Principle.LONGEST_SUIT: PrincipleText(
        title="Go by length",
        sentence="Call the suit that you hold most of.",
        detail="If two suits are as long, call the one with the higher cards. If your three or "
        "four cards are all of different suits, call the suit of the second best.",
        habit="You call the wrong suit.",
        why="Even a tiny trump beats an ace of another suit. The more of your cards are trumps, "
        "the more tricks you can take.",
    ),
    Principle.TAKE_THE_TRICK: PrincipleText(
        title="Try for the trick",
        sentence="If you can beat the cards on the table, beat them, even if it takes a trump.",
        habit="You let tricks go by that you could try for.",
        why="Hands are short, so a card that you save may never get another chance. A trick keeps "
        "you in, and counts towards the next call.",
    ),
    Principle.PLAY_LOW: PrincipleText(
        title="Spend little",
        sentence="Do not spend a high card when a low one will do.",
        detail="Go as low as you can when you play last, when you trump another suit, and when "
        "you cannot win. Keep trumps if you can. If you must throw a card away, first pick a suit "
        "that the trick’s winner has run out of.",
        habit="You part with cards that you should keep.",
        why="A trick won with a two counts as much as one won with an ace. The high card that you "
        "keep may win you another.",
    ),
    Principle.DOGS_MOMENT: PrincipleText(
        title="Pick your moment",
        sentence="As a dog, knock until you can beat a card on the table, and then play.",
        detail="Hold a trump back until you play last, or until only two tricks are left. On the "
        "last trick, always play your card.",
        habit="As a dog, you play your card too soon or too late.",
        why="You have only one card, so it has to win. Each knock is free, and lets the others "
        "use up the cards that could beat yours.",
    ),
    Principle.PLAY_HIGH: PrincipleText(
        title="Play high",
        sentence="While others are still to play, try for the trick with a high card.",
        detail="This is for leading and for following suit. Pick the card that has the fewest "
        "higher cards still out.",
        habit="You play too low while others can still beat you.",
        why="A high card is hard to beat now. Later on, its suit may never be led, or someone may "
        "have run out and trump it.",
    ),
    Principle.DRAW_TRUMPS: PrincipleText(
        title="Draw their trumps",
        sentence="When you are strong in trumps, lead them.",
        detail="You are strong if two of these three are true. You called trump. Most of your "
        "cards are trumps. One of your trumps is a queen or better.",
        habit="You hold back strong trumps when you should lead them.",
        why="When you lead a trump, the others must play theirs. Once those are gone, nobody can "
        "trump your other cards.",
    ),
    Principle.SAVE_TRUMPS: PrincipleText(
        title="Save your trumps",
        sentence="When you are not strong in trumps, lead another suit and save them.",
        detail="Even a top trump can wait, as it will win whenever you play it.",
        habit="You lead your trumps too early.",
        why="A trump that you lead has to beat everyone else’s trumps. A trump that you keep can "
        "win when you run out of another suit.",
    ),
    Principle.LAST_TWO: PrincipleText(
        title="Good trump first",
        sentence="With two cards left, lead a trump first if it is a ten or better.",
        habit="With two cards left, you keep a good trump for too long.",
        why="A good trump usually wins, and pulls out the other trumps. You then lead your last "
        "card, which only a higher one of its suit or a trump can beat.",
    ),
    Principle.SHORT_SUIT: PrincipleText(
        title="Lead a short suit",
        sentence="When you do not lead a trump, lead from your shortest suit.",
        habit="You lead from a long suit when you have a shorter one.",
        why="Once you have run out of a suit, you can trump it. The others are also more likely "
        "to hold that suit, so they cannot trump your lead.",
    ),
}
IDEAS = PRINCIPLES | {
    FinerPoint.WATCH_VOIDS: PrincipleText(
        title="Watch who has run out",
        sentence="Think twice before you trump in front of a player who has run out too.",
        detail="A player who does not follow suit has none of that suit left. Their seat shows the "
        "suit crossed out.",
        why="They can put a higher trump on yours. If you throw a card away instead, they may "
        "spend that trump, and yours can win later.",
    ),
    FinerPoint.DRAW_FIRST: PrincipleText(
        title="Clear the way",
        sentence="If your high card may be trumped, think of leading a high trump first.",
        detail="Look for a player who has run out of its suit, or a suit that you hold a lot of.",
        why="Your trump pulls theirs out and often keeps the lead. Your high card is then much "
        "safer, so both cards can win.",
    ),
    FinerPoint.CALL_LOW: PrincipleText(
        title="Help your low card",
        sentence="Against one player, with two or three cards, think of calling a low card’s suit.",
        why="With so few cards dealt, a high card often wins without being a trump. Make your low "
        "card a trump, and you have two chances.",
    ),
}

QUESTIONS = {
    Task.CALL: "What do I call?",
    Task.LEAD: "What do I lead?",
    Task.FOLLOW: "How do I follow?",
    Task.DOG: "When do I play, as a dog?",
}
STEPS = {
    (Task.CALL, Principle.LONGEST_SUIT): "Your longest suit.",
    (Task.LEAD, Principle.LAST_TWO): "Two cards left? Lead a ten or better in trumps.",
    (Task.LEAD, Principle.DRAW_TRUMPS): "Strong in trumps? Lead them.",
    (Task.LEAD, Principle.SAVE_TRUMPS): "If not, save your trumps.",
    (Task.LEAD, Principle.SHORT_SUIT): "Pick your shortest other suit.",
    (Task.LEAD, Principle.PLAY_HIGH): "Lead the highest card of it.",
    (Task.FOLLOW, Principle.TAKE_THE_TRICK): "Beat the other cards if you can.",
    (Task.FOLLOW, Principle.PLAY_HIGH): "Others still to play? Use a high card.",
    (Task.FOLLOW, Principle.PLAY_LOW): "If not, spend your lowest card.",
    (Task.DOG, Principle.DOGS_MOMENT): "When you can win. Keep a trump until late.",
}
"""Each principle in a few words, as a step in answering a question."""
