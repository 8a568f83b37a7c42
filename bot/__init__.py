"""The Telegram bot. Its public face is the `durak` command; the modules are internal."""
