"""The lesson's match, and what is said along the way."""

from typing import NamedTuple

from knockout_whist.app.match.moment import Stage

RECORD = {
    "format": 1,
    "dealer": 0,
    "hands": [
        {
            "deal": [
                "7D 9D AD 4H 5S KS AS",
                "2C 5D 6D TD 9H 3S 7S",
                "4C JC 3D 8D AH 4S 8S",
                "AC QD KD 8H QH 6S 9S",
            ],
            "indicator": "2S",
            "moves": "9H AH 8H 4H  8D QD AD 5D  7D 6D 3D KD  AC 5S 2C 4C  "
            "AS 3S 4S 6S  KS 7S 8S 9S  9D TD JC QH",
        },
        {
            "deal": [
                "4C 6D 2H 3H 5H 7S",
                "3C AD 9H TH JH AS",
                "2C 9D QH KH AH 8S",
                "AC 3D 6H 7H 8H 2S",
            ],
            "trump": "H",
            "moves": "AH 6H 2H 9H  KH 7H 3H TH  QH 8H 5H JH  2C AC 4C 3C  3D 6D AD 9D  AS 8S 2S 7S",
        },
        {
            "deal": ["KD", "7D 9H TH 2S JS", "QC KC AC 9D 3S", "5D 4H 6H 8S AS"],
            "trump": "C",
            "moves": "AS knock 2S 3S  5D KD 7D 9D",
        },
    ],
}


class Place(NamedTuple):
    hand: int
    moves: int
    """The moves made so far in that hand, a trump call among them."""
    stage: Stage = Stage.PLAY


class Remark(NamedTuple):
    text: str
    about: str
    """What it points at: "you", "hand", "trump", "trick", "panel", or "move" for your next one."""


# The lesson jumps from the first place of each pair to the second.
SKIPS = {
    Place(1, 16, Stage.TRICK): Place(1, 28, Stage.SUMMARY),
    Place(2, 0): Place(2, 25, Stage.SUMMARY),
}

REMARKS = {
    Place(1, 0): [
        Remark("Your aim is to take at least one trick in every hand.", "you"),
        Remark("This turned-up card makes spades trump, the strongest suit.", "trump"),
    ],
    Place(1, 3): [
        Remark("Each player lays one card, and together they make a trick.", "trick"),
        Remark("You must follow the suit led, so pick your heart and press Play card.", "move"),
    ],
    Place(1, 4, Stage.TRICK): [
        Remark("The highest card of the suit led takes the trick.", "trick")
    ],
    Place(1, 6): [Remark("Diamonds were led, so beat the queen with your ace.", "move")],
    Place(1, 8, Stage.TRICK): [Remark("With one trick, you are safe in this hand.", "you")],
    Place(1, 8): [Remark("The winner leads next, so lead your seven of diamonds.", "move")],
    Place(1, 13): [Remark("You have no clubs, so you may play your five of trumps.", "move")],
    Place(1, 16, Stage.TRICK): [
        Remark("Even a small trump beats an ace of another suit.", "trick")
    ],
    Place(1, 28, Stage.SUMMARY): [
        Remark("Three tricks later the hand is over, and you took the most.", "panel")
    ],
    Place(2, 0): [
        Remark("Each hand has one card fewer than the last.", "hand"),
        Remark("Most tricks earns the call, so make hearts, your longest suit, trump.", "move"),
    ],
    Place(2, 25, Stage.SUMMARY): [
        Remark("Skip ahead: the cards went against you, and you took no trick.", "panel"),
        Remark("That usually means out, but the first to fail get a dog’s life.", "panel"),
    ],
    Place(3, 2): [
        Remark("As a dog you hold one card, and may play it to any trick.", "hand"),
        Remark("Your king cannot win a spade trick, so knock to keep it.", "move"),
    ],
    Place(3, 6): [Remark("Now diamonds are led, so play your king.", "move")],
    Place(3, 9, Stage.TRICK): [Remark("That trick puts you back in the game.", "you")],
}

FAREWELL = "Take a trick in every hand, and outlast the others. Hint is always there to help."
