"""From Telegram to a handler: polling or a webhook, then middleware that identifies the user."""
