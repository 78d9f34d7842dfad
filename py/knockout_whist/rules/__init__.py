"""The game itself. Nothing here imports the rest of the package."""
