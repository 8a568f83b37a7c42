"""From an update to one service call, and back as a toast. No rules, and no SQL."""
