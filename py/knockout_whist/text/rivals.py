"""What the Cup's rivals say, and what is said of their habits. No line of theirs names a card."""

from typing import NamedTuple

from knockout_whist.coach.habits_shown import CostlyHabit, Waste
from knockout_whist.cpu.rivals import Rival
from knockout_whist.rules.cards import Suit
from knockout_whist.text.words import Voice


class Lines(NamedTuple):
    meeting: str
    dog: tuple[str, str]
    out: tuple[str, str]
    """These two can come in one match after another, so each has a line for every other match."""
    winning: str
    beaten: str
    """On losing the table to you."""


LINES = {
    Rival.MOUSE: Lines(
        meeting="Oh! Hello. You go first. No, really.",
        dog=("A dog? But I’m so small!", "Eek. Woof, I mean."),
        out=("I’ll watch from under this leaf.", "That’s me done. Phew!"),
        winning="Me? Are you sure? Oh my!",
        beaten="Well done! I’ll clap very quietly.",
    ),
    Rival.DUCK: Lines(
        meeting="Quack! I pick my suits by colour.",
        dog=("A duck and a dog? How muddling!", "Woof! Quack! Which is it?"),
        out=("Out? I thought we were playing Snap.", "Off I waddle, then!"),
        winning="I won! What were the rules again?",
        beaten="You’re top! Is top the good one?",
    ),
    Rival.RABBIT: Lines(
        meeting="Hello hello! Can we start? Can we?",
        dog=("One card? One hop is all I need!", "Ooh, a collar! Does it bounce?"),
        out=("Out already? Race you to the gate!", "Boing! Straight out of the game."),
        winning="I won! Again again again!",
        beaten="You won! I’m bouncing for you!",
    ),
    Rival.SQUIRREL: Lines(
        meeting="I keep my best cards for winter.",
        dog=("Only one card? I’ll bury it.", "I knew I should have saved more."),
        out=("Now where did I hide that trick?", "Back to counting my nuts."),
        winning="A win! I’ll keep it for winter.",
        beaten="You’ve earned it. Store it somewhere dry.",
    ),
    Rival.FROG: Lines(
        meeting="Why wait? I always leap first.",
        dog=("One card, one big leap!", "Ready, steady… ready again!"),
        out=("Splash! I missed the lily pad.", "I should have looked first."),
        winning="Ribbit! What a landing!",
        beaten="What a leap! You cleared us all.",
    ),
    Rival.BEE: Lines(
        meeting="Busy, busy! Is it my go yet?",
        dog=("A dog? I haven’t time to fetch!", "Bzzz-woof. Back in a minute!"),
        out=("Must fly. The flowers are waiting!", "Out? Good, I’m late for the roses."),
        winning="Sweet as honey! Must dash.",
        beaten="The whole hive will hear of this!",
    ),
    Rival.ROBIN: Lines(
        meeting="Do admire my trumps. And my feathers.",
        dog=("At least the collar matches.", "I shall be a very handsome dog."),
        out=("I’ll sing a sad song. A long one.", "Every star must leave the stage."),
        winning="Thank you, thank you! No flowers.",
        beaten="Bravo! I shall sing about you.",
    ),
    Rival.SNAIL: Lines(
        meeting="Good… morning. Or is it… evening?",
        dog=("A dog. Must I… run?", "Walkies? That could… take a week."),
        out=("I’m going home. Oh. I’m… there.", "Out so… soon?"),
        winning="Slow… and… steady.",
        beaten="Well… played. I saw it… coming.",
    ),
    Rival.CAT: Lines(
        meeting="You may sit. That’s my chair, too.",
        dog=("A dog? Me? How very rude.", "We will never speak of this."),
        out=("I meant to do that.", "Good. It was time for my nap."),
        winning="Naturally. You may stroke me now.",
        beaten="Not bad. I almost purred.",
    ),
    Rival.HEDGEHOG: Lines(
        meeting="Mind the prickles. I’m nice inside.",
        dog=("Hmph. This collar won’t fit.", "Grumble, grumble. Woof."),
        out=("I’m rolling up. Wake me in spring.", "Hmph. It was past my bedtime."),
        winning="Hmph. I’m smiling, under here.",
        beaten="Well played. I’d hug you, but no.",
    ),
    Rival.MOLE: Lines(
        meeting="Pleased to meet you. Where are you?",
        dog=("Dogs dig too, don’t they?", "I’m in a bit of a hole."),
        out=("Down I go. Mind the molehill!", "I didn’t see that coming."),
        winning="Did I win? Do read it out to me.",
        beaten="I’m told that you were splendid!",
    ),
    Rival.LADYBIRD: Lines(
        meeting="I count everything. You make one!",
        dog=("One card. That’s easy to count!", "Seven spots, and now a collar."),
        out=("No tricks. I counted twice.", "Three, two, one, and away I fly!"),
        winning="First! My favourite number.",
        beaten="I’ve checked the sums. You’re top!",
    ),
    Rival.BADGER: Lines(
        meeting="Welcome, youngster. I forget nothing.",
        dog=("A dog, at my age!", "An old dog knows some tricks."),
        out=("I shall remember this one.", "Time for my slippers."),
        winning="Just like the summer of the big plums.",
        beaten="I’ll tell my grandcubs about you.",
    ),
    Rival.FOX: Lines(
        meeting="Charmed. I have a plan, of course.",
        dog=("A dog? We’re cousins, you know.", "All part of the plan."),
        out=("Ah. On to plan B.", "Outfoxed! How delightful."),
        winning="I do love a plan that works.",
        beaten="You outfoxed a fox. My compliments!",
    ),
    Rival.OWL: Lines(
        meeting="Who comes to the Oak? Ah, you do.",
        dog=("Even the wise must sometimes bark.", "Twit-twoo. Or rather, twit-woof."),
        out=("The night is young. I’ll watch.", "One learns most by losing."),
        winning="Patience, my friend. Your turn will come.",
        beaten="I have nothing left to teach you.",
    ),
}


def said(name: str, line: str) -> str:
    return f"{name} says: {line}"


def costly_habit(habit: CostlyHabit, trump: Suit, voice: Voice) -> str:
    name, card, trick = voice.names[habit.seat], habit.card.name, habit.trick
    if habit.waste is Waste.HELD_BACK:
        return f"{name} could have taken trick {trick} with the {card}."
    if habit.waste is Waste.SPENT:
        return f"{name} used up the {card} too soon. It was good enough for trick {trick}."
    return f"{name} called {trump.word}, but held more {habit.card.suit.word}."
