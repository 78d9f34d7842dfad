"""The `knockout-whist` command. None of it is in the page."""
