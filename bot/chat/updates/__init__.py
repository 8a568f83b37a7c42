"""From Telegram to a handler: polling or a webhook, then who is calling."""
