"""Failures and hangs that a test injects."""

from dataclasses import dataclass, field

from bot.sandbox.changes import Changes
from bot.sandbox.errors import ApiError, InjectedError
from bot.sandbox.model import Call, Chat


@dataclass(eq=False)
class Fault:
    """Matching calls fail with `error`, or hang if there is none. `hits` counts them."""

    changes: Changes = field(repr=False)
    error: ApiError | None
    method: str | None
    chat: Chat | None
    times: int | None = None
    after_success: bool = False
    hits: int = 0
    healed: bool = False

    @property
    def active(self) -> bool:
        return not self.healed and (self.times is None or self.hits < self.times)

    def heal(self) -> None:
        self.healed = True
        self.changes.notify()

    def matches(self, call: Call) -> bool:
        return (
            self.active
            and (self.method is None or self.method.lower() == call.method.lower())
            and (self.chat is None or self.chat.id == call.chat_id)
        )

    async def strike(self) -> None:
        self.hits += 1
        self.changes.notify()
        if error := self.error:
            raise InjectedError(error.status, error.description, **error.parameters)
        await self.changes.until(lambda: self.healed)


class Faults:
    """The faults in force. Of several that match a call, the oldest strikes first."""

    def __init__(self) -> None:
        self._faults: list[Fault] = []

    def add(self, fault: Fault) -> Fault:
        self._faults = [*(old for old in self._faults if old.active), fault]
        fault.changes.notify()
        return fault

    def any_match(self, call: Call) -> bool:
        return any(fault.matches(call) for fault in self._faults)

    async def strike(self, call: Call, *, after_success: bool = False) -> None:
        """Wait until matching hangs are healed, and raise the first matching failure."""
        while fault := self._first(call, after_success):
            await fault.strike()

    def _first(self, call: Call, after_success: bool) -> Fault | None:
        matching = (fault for fault in self._faults if fault.matches(call))
        return next((fault for fault in matching if fault.after_success == after_success), None)
