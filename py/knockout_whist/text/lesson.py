"""What the lesson says, in order."""

from knockout_whist.rules.cards import Move
from knockout_whist.text.reasons import order

HEADING = "Learn to play"

AIM = "Your aim is to win at least one round of cards in every deal. A deal is called a hand."
INDICATOR = "This turned-up card makes spades trump, the strongest suit."
TRICK = "Each player lays one card. That round is a trick, and its first card is the lead."
FOLLOW = (
    "West led a heart, so hearts are the suit led. You must follow: pick your heart, and play it."
)
HIGHEST = "The highest card of the suit led takes the trick."
RANKS = "Cards rank from two up to ten, then jack, queen and king. Aces are high."
BEAT_IT = "Diamonds were led, so beat the queen with your ace."
SAFE = "With one trick, you are safe in this hand."
LEAD = "The winner leads next, so lead your seven of diamonds."
TRUMP_IN = "You have no clubs, so you may play your five of trumps."
TRUMP_WINS = "Even a small trump beats an ace of another suit."
HAND_OVER = "Three tricks later the hand is over, and you took the most."
FEWER = "Each hand has one card fewer than the last."
CALL = (
    "You took the most tricks, so you choose trump. That is the call. Pick hearts: you hold three."
)
NO_TRICK = "Now suppose that you were very unlucky in this hand, and took no trick."
DOGS_LIFE = (
    "With no trick you would be out. But the first to miss get one more chance: a dog’s life."
)
DOGS_CARD = "As a dog you hold one card, and may play it to any trick."
KNOCK = "Your king cannot win a spade trick. Press Knock to skip this trick and keep it."
POUNCE = "Now diamonds are led, so play your king."
RESCUED = "That trick puts you back in the game."

DONE = "You know the game"
FAREWELL = (
    "Take a trick in every hand, and outlast the others. The Garden Cup will teach you how to win."
)


def insist(move: Move) -> str:
    return f"For this lesson, {order(move)}."
