"""What every feature of the core may use."""

from dataclasses import dataclass
from random import Random

from bot.core.load import Load
from bot.core.messages import MessageIndex
from bot.core.notices import Outbox
from bot.core.pacing import Pace
from bot.settings import Settings
from storage.batch import Batch
from storage.database import Database


@dataclass(frozen=True)
class Basics:
    db: Database
    batch: Batch
    outbox: Outbox
    messages: MessageIndex
    settings: Settings
    pace: Pace
    rng: Random
    load: Load
