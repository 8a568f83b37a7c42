"""The only code that sends, edits or deletes messages, each chat within its rate limit."""
