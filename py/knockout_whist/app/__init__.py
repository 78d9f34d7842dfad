"""The application behind the page: commands in, views out."""
