"""Reading what earlier releases stored and exported, and moving it to today's keys."""
