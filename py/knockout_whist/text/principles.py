"""The principles in words."""

from typing import NamedTuple

from knockout_whist.cpu.principles import Principle


class PrincipleText(NamedTuple):
    title: str
    purpose: str
    """The clause that follows a move which keeps to the principle."""
    sentence: str
    habit: str
    """What a player does who often breaks the principle."""
    why: str
    exception: str
    detail: str = ""
    """The exact conditions, where the sentence leaves them out."""


PRINCIPLES = {
    Principle.LONGEST_SUIT: PrincipleText(
        title="Go by length",
        purpose="your strongest suit",
        sentence="Call the suit that you hold most of.",
        detail="If two suits are as long, call the one with the higher cards. If your three or "
        "four cards are all of different suits, call the suit of the second best.",
        habit="You call the wrong suit.",
        why="Even a tiny trump beats an ace of another suit. The more of your cards are trumps, "
        "the more tricks you can take.",
        exception="With three cards of different suits and only one opponent, try calling the suit "
        "of your low card. Your high cards may win anyway.",
    ),
    Principle.TAKE_THE_TRICK: PrincipleText(
        title="Try for the trick",
        purpose="to try for this trick",
        sentence="If you can beat the cards on the table, beat them, even if it takes a trump.",
        habit="You let tricks go by that you could try for.",
        why="Hands are short, so a card that you save may never get another chance. A trick keeps "
        "you in, and counts towards the next call.",
        exception="Early in a hand, with others still to play, a small trump may only lose to a "
        "bigger one. Then it can be better to keep it.",
    ),
    Principle.PLAY_HIGH: PrincipleText(
        title="Play high",
        purpose="as it is harder to beat",
        sentence="While others are still to play, try for the trick with a high card.",
        detail="This is for leading and for following suit. Pick the card that has the fewest "
        "higher cards still out.",
        habit="You play too low while others can still beat you.",
        why="A high card is hard to beat now. Later on, its suit may never be led, or someone may "
        "have run out and trump it.",
        exception="When you play last, nobody else can beat you. Then win with the lowest card "
        "that will do.",
    ),
    Principle.PLAY_LOW: PrincipleText(
        title="Spend little",
        purpose="and keep your stronger card",
        sentence="Do not spend a high card when a low one will do.",
        detail="Go low when you play last, when you win with a trump, and when you cannot win. If "
        "you must throw a card away, first pick a suit that the trick’s winner has run out of.",
        habit="You part with cards that you should keep.",
        why="A trick won with a two counts as much as one won with an ace. The high card that you "
        "keep may win you another.",
        exception="If you are following suit and others have still to play, a low winner is "
        "easily beaten. Then play high.",
    ),
    Principle.SAVE_TRUMPS: PrincipleText(
        title="Save your trumps",
        purpose="and save your trump for later",
        sentence="Unless you have a reason to lead a trump, lead another suit and save your "
        "trumps.",
        habit="You lead your trumps too early.",
        why="A trump that you lead has to beat everyone else’s trumps. A trump that you keep can "
        "win when you run out of another suit.",
        exception="Strong trumps are worth leading. That means a trump that nothing can beat, or "
        "a hand with many high ones.",
    ),
    Principle.SHORT_SUIT: PrincipleText(
        title="Lead a short suit",
        purpose="from a short suit",
        sentence="When you do not lead a trump, lead from your shortest suit.",
        habit="You lead from a long suit when you have a shorter one.",
        why="Once you have run out of a suit, you can trump it. The others are also more likely "
        "to hold that suit, so they cannot trump your lead.",
        exception="An ace, or a king with its queen, is often a better lead than a lone middle "
        "card.",
    ),
    Principle.DRAW_TRUMPS: PrincipleText(
        title="Draw their trumps",
        purpose="to draw out their trumps",
        sentence="When you are strong in trumps, lead them.",
        detail="You are strong if two of these three are true. You called trump. Most of your "
        "cards are trumps. One of them is a queen or better.",
        habit="You hold back strong trumps when you should lead them.",
        why="When you lead a trump, the others must play theirs. Once those are gone, nobody can "
        "trump your other cards.",
        exception="If someone else called trump, they may hold better ones than you. Then leading "
        "yours can just lose it.",
    ),
    Principle.LAST_TWO: PrincipleText(
        title="Good trump first",
        purpose="to try for both tricks",
        sentence="With two cards left, lead a trump first if it is a ten or better.",
        habit="With two cards left, you keep a good trump for too long.",
        why="A good trump usually wins, and pulls out the other trumps. You then lead your last "
        "card, which only a higher one of its suit or a trump can beat.",
        exception="If an opponent has run out of your other card’s suit, try leading that card. "
        "They may spend a higher trump on it.",
    ),
    Principle.SURE_TRUMP: PrincipleText(
        title="Lead a sure trump",
        purpose="as nothing can beat it",
        sentence="While an opponent has no trick, lead your top trump if nothing can beat it.",
        habit="You hold back a trump that nothing can beat.",
        why="It wins for sure, and you keep the lead. It can also pull out the small trump that a "
        "opponent needed to stay in.",
        exception="Early in a hand, if you have few other trumps, it can be better to keep it. It "
        "will win whenever you play it.",
    ),
    Principle.HEAD_TO_HEAD: PrincipleText(
        title="Go for the knockout",
        purpose="to try to shut your opponent out",
        sentence="When your only opponent has no trick, lead trumps to keep it that way.",
        detail="This is for when you called trump, at least half of your cards are trumps, and "
        "the rest are below ten.",
        habit="You miss chances to knock out your last opponent.",
        why="If you take every trick, your opponent gets none. A low card of another suit often "
        "hands them one, so lead your trumps first.",
        exception="If your only trump is small and you already have a trick, it can be better to "
        "keep it for last.",
    ),
    Principle.DOGS_MOMENT: PrincipleText(
        title="Pick your moment",
        purpose="while you have the chance",
        sentence="As a dog, knock until you can beat the cards on the table.",
        detail="Hold a trump back until you play last, or until only two tricks are left. On the "
        "last trick, always play your card.",
        habit="As a dog, you play your card too soon or too late.",
        why="You have only one card, so it has to win. Each knock is free, and lets the others "
        "use up the cards that could beat yours.",
        exception="If nothing can beat your card, as with the ace of trumps, there is no need to "
        "wait.",
    ),
}
