"""Serves the page and holds its sockets. It knows no game, and asks the owner by `link.py`."""
