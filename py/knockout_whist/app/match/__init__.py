"""A match in the page: its flow, its panels and its saved form."""
