"""When a player's clock may run. Nobody loses to a fault of ours, and nobody gains by their own.

A new clock stands. So does one that has reached its warning. `keep_time` decides the rest, from
what is known of our contact with the player:

1. The clock starts once the player has been shown it, in their chat or on a page that they are at.
2. If their chat refuses it, it starts as well: they have blocked the bot, or closed the app.
   But after a failure of ours we cannot know that. Then the game waits until they are reached.
3. It stops, as of the moment when a failure of ours began, and must be shown again.
   A player at the app does not depend on Telegram, so Telegram's outage is not theirs.
4. After a long outage, or a long wait of that kind, people may have left. So the game waits until
   all have shown up.
5. A player's own broken connection earns a few seconds, once a turn.
6. Silence is the player's only up to `Contact.heard_until`. A later deadline must wait.

A game that has waited for ten minutes ends with no loser, and its stakes go back.
"""

import math
from typing import NamedTuple

from engine.table.clock import TurnClock
from engine.table.table import Presence, Table
from engine.table.timing import Timing

# Whoever has not touched their page for so long is no longer at it.
UNTOUCHED_SECONDS = 3 * 60


class Outage(NamedTuple):
    since: float
    seconds: float


class Observation(NamedTuple):
    """Something that a front end has noticed about one player."""

    shown_in_chat: TurnClock | None = None
    shown_on_page: TurnClock | None = None
    refused_by_chat: TurnClock | None = None
    unreachable: bool = False
    """Whether their chat has refused their hand, with or without a clock."""
    hindered_since: float | None = None
    """When a failure of ours began to keep them from seeing the game or from moving."""
    telegram_outage: Outage | None = None
    connection_broke: bool = False


class Contact(NamedTuple):
    """How we stand with one player now."""

    chat_heard_until: float
    """Every tap in a chat that was made before this has been handled."""
    page_heard_until: float | None = None
    """The same for their page. None unless they are at a live one."""
    cut_off: bool = False
    """Whether nothing has reached them since a failure of ours."""

    @property
    def at_the_app(self) -> bool:
        return self.page_heard_until is not None

    @property
    def heard_until(self) -> float:
        return self.page_heard_until or self.chat_heard_until


def keep_time(
    table: Table, player_id: int, contact: Contact, observed: Observation, timing: Timing
) -> Table:
    """The table with this player's clock started, stopped or extended."""
    seat, outage = table.seat_of(player_id), observed.telegram_outage
    if seat.presence is Presence.CUT_OFF and not contact.cut_off:
        waited = timing.now() - table.touched_at
        table = timing.showed_up(timing.after_gap(table, waited), player_id)
    elif (clock := seat.clock) and clock.awaits_delivery:
        on_page = clock == observed.shown_on_page and contact.at_the_app
        refused = clock == observed.refused_by_chat
        if refused and contact.cut_off and math.isfinite(clock.left):
            table = timing.waiting_for(table, [player_id], Presence.CUT_OFF)
        elif clock == observed.shown_in_chat or on_page or refused:
            table = timing.started(table, player_id)
    if observed.connection_broke:
        table = timing.graced(table, player_id)
    if observed.hindered_since is not None:
        table = timing.paused(table, player_id, observed.hindered_since)
    if outage and not contact.at_the_app:
        table = timing.after_gap(timing.paused(table, player_id, outage.since), outage.seconds)
    return table


def touch_needed_since(clock: TurnClock, turn: float, now: float) -> float:
    """At a warning, a player is at their page only if they have touched it since this moment."""
    return max(clock.since or 0, now - turn / 2)
