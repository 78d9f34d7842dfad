"""Knockout Whist: the rules, the CPU players, and the application behind the page."""
