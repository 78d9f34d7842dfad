"""Studies in the page: the list, the play, the advice and the progress."""
