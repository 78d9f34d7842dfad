"""Finding and checking studies. None of it is in the page."""
