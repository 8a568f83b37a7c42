"""The chat front end: commands, messages and keyboards. `frontend.py` puts it together."""
