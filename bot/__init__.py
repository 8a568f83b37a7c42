"""The Telegram bot. Its public interface is the `durak` command; the modules are internal."""
