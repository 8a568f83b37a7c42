"""What every feature of the core may use."""

from dataclasses import dataclass
from random import Random

from bot.core.clocks import Clocks
from bot.core.load import Load
from bot.core.messages import MessageIndex
from bot.core.notices import Outbox
from bot.settings import Settings
from storage.batch import Batch
from storage.database import Database, StorageFailed


@dataclass(frozen=True)
class Infrastructure:
    db: Database
    batch: Batch
    outbox: Outbox
    messages: MessageIndex
    settings: Settings
    clocks: Clocks
    rng: Random
    load: Load


def is_transient(error: Exception) -> bool:
    """Whether a call of the core failed in the database, so that a retry may help."""
    return isinstance(error, StorageFailed)
