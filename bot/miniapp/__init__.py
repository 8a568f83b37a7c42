"""The Mini App: a second way to sit at the same tables as the chat."""
