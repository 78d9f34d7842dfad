"""Looking back over a match: the judgements, and the screen that shows them."""
