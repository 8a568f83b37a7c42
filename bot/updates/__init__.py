"""How updates reach the bot: by polling or a webhook, and then through one intake."""
