"""Faults that no player would report. Other parts set them; /healthz and /metrics show them."""

from collections.abc import Callable, Sized
from dataclasses import dataclass


@dataclass
class Health:
    webhook_failing: bool = False
    proxy_failing: bool = False
    backup_failing: bool = False
    backed_up_at: float = 0
    """The time of the newest scheduled backup, or 0."""
    nats_failing: Callable[[], bool] = bool
    gateways: Sized = ()
    needs_a_gateway: bool = False
    jobs_given: int = 0
    """Those that workers have done."""
    jobs_kept: int = 0
    """Those that the bot has done itself, for want of a worker."""

    @property
    def app_unserved(self) -> bool:
        return self.needs_a_gateway and not self.gateways
