"""The immutable values that storage keeps and the bot works with."""
