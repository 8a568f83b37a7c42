"""Faults that no player would report. Other parts set them; /healthz and /metrics show them."""

from dataclasses import dataclass


@dataclass
class Health:
    webhook_failing: bool = False
    proxy_failing: bool = False
    backup_failing: bool = False
    backed_up_at: float = 0
    """The time of the newest scheduled backup, or 0."""
