"""Reports, and the moderators' tools."""
