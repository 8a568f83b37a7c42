"""What the bot runs with, for the log's first line."""

from importlib.metadata import version

from bot.settings import Settings


def summary(settings: Settings, tables: int) -> str:
    hook, folder, port = settings.webhook_url, settings.backup_path, settings.metrics_port
    backups = f"every {settings.backup_hours:g} h to {folder.resolve()}"
    facts = {
        "version": version("durak-bot"),
        "Bot API": f"{settings.bot_api_url.host}{' (test)' if settings.bot_api_test else ''}",
        # Only the host: some keep a secret in the path.
        "updates": f"webhook at {hook.host}" if hook else "polling",
        "Mini App": settings.app_url or "off",
        "NATS": settings.nats_url.get_secret_value().host if settings.nats_url else "off",
        "database": settings.database_path.resolve(),
        "backups": backups if settings.scheduled_backups else "off",
        "moderators": len(settings.admin_ids),
        "payments": "on" if settings.payments else "off",
        "metrics": f"{settings.metrics_host}:{port}" if port else "off",
        "tables in play": tables,
    }
    return "; ".join(f"{name}: {value}" for name, value in facts.items())
