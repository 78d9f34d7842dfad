"""Exact search with all hands open: can one seat take a trick against all the others?"""
