"""CPU players. They are handed an observation and can reach nothing else."""
