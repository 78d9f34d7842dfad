"""Open-hand endings in which seat 0 must take one trick."""
