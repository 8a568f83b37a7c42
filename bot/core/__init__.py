"""The use cases, which know nothing of Telegram or HTTP. `core.py` puts them together."""
