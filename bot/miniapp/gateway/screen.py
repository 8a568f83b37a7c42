"""Puts one viewer's frame together from its parts, and leaves out what the page has already."""

from typing import Any

from bot.miniapp import frames
from bot.miniapp.link import Backdrop, Countdown, Public, Update

# docs/socket.md promises these in every frame of a table.
_PROMISED = ("seat", "hand", "legal")
# A page that is further behind is redrawn rather than animated.
MOST_EVENTS = 40


class Screen:
    """Updates may come faster than a page reads. Only the newest is then sent, with all events."""

    def __init__(self) -> None:
        self._backdrop: Backdrop
        self._newest: tuple[Public | None, Update] | None = None
        self._events: list[frames.GameEvent] = []
        self._alert: str | None = None
        self._sent: dict[str, Any] | None = None
        """The fields that the page has. None if it needs a whole frame."""
        self._table_id: object = None
        self.language = ""

    @property
    def is_stale(self) -> bool:
        return self._newest is not None

    def update(self, public: Public | None, update: Update) -> None:
        if backdrop := update["backdrop"]:
            self._backdrop, self._sent = backdrop, None
            self.language = backdrop["fields"]["me"]["language"]
            if self._table_id != (table_id := backdrop["fields"].get("table")):
                self._table_id, self._events = table_id, []
        self._newest, self._alert = (public, update), update["alert"] or self._alert
        if len(self._events) <= MOST_EVENTS:
            self._events += update["events"]

    def frame(self, now: float) -> dict[str, Any]:
        """The frame to send now. There must be an update since the last."""
        assert self._newest
        (public, update), backdrop = self._newest, self._backdrop
        events, alert = self._events, self._alert
        self._newest, self._events, self._alert = None, [], None
        passing = {"seq": update["seq"], "alert": alert}
        if not (public and (private := update["private"])):
            return {**backdrop["fields"], **passing}

        until, own_seat = backdrop["paused_until"], private["fields"]["seat"]
        paused = None if until is None else max(0, round(until - now))
        fields = {**public["fields"], **private["fields"], "paused": paused}
        seats = public["seats"].copy()
        for number, clock in (*public["clocks"], (own_seat, private["clock"])):
            if number and clock:
                seats[number - 1] = {**seats[number - 1], "clock": _clock(clock, now)}
        sent, self._sent = self._sent, fields
        if sent is None:
            frame = {**backdrop["fields"], **fields}
            frame["seats"] = [{**a, **b} for a, b in zip(backdrop["seats"], seats, strict=True)]
        else:
            frame = {k: v for k, v in fields.items() if v != sent[k] or k in _PROMISED}
            frame["type"], frame["table"], frame["seats"] = "table", self._table_id, seats
            frame["over"] = backdrop["fields"].get("over")
        frame["events"] = events if len(events) <= MOST_EVENTS else []
        return frame | passing


def _clock(countdown: Countdown, now: float) -> frames.Clock:
    left, since, total, running = countdown
    left = max(0, round(left if since is None else left - max(0, now - since), 2))
    return {"left": left, "total": max(total, left), "running": running}
