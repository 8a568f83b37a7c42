"""All that passes between the owner of the games and a gateway, which holds pages' sockets.

In one process each calls the other. Between machines the same calls go in order over NATS, so
none returns anything, and every argument is what JSON can carry. Moments are the owner's.
"""

from typing import Protocol, TypeAlias

from typing_extensions import TypedDict

from bot.miniapp import frames

UNAUTHORISED, REPLACED, OUTDATED = 4401, 4409, 4426

Countdown: TypeAlias = tuple[float, float | None, float, bool]
"""The seconds left, since when they run, those of a whole turn, and whether it is drawn running."""


class Welcome(TypedDict):
    """What a gateway must know before it serves a page."""

    url: str
    invitation: str
    """The link to a table, less the table's token."""
    echo: str
    """The secret in the address of the owner's socket to itself."""
    speedup: float


class Launch(TypedDict):
    """Who has opened the Mini App, by Telegram's signature."""

    telegram_id: int
    name: str
    language: str
    allows_writing: bool
    start_param: str
    """Signed, but chosen by the user, so it proves nothing."""
    hash: str
    opened_at: float


class Backdrop(TypedDict):
    """What a viewer's frame has that no move changes. Of a lobby or the home screen, all of it."""

    fields: frames.HomeFrame | frames.LobbyFrame | frames.Setting
    seats: list[frames.Sitter]
    paused_until: float | None


class Public(TypedDict):
    """What a move changes for everybody at a table."""

    fields: frames.Board
    seats: list[frames.Holding]
    clocks: list[tuple[int, Countdown]]
    """Each after its seat. The gateway puts them into `seats` as it sends a frame."""


class Private(TypedDict):
    """What a move changes for one viewer alone."""

    fields: frames.Own
    clock: Countdown | None


class Update(TypedDict):
    """A new frame for one socket."""

    socket: int
    seq: int
    backdrop: Backdrop | None
    """None if it is as before."""
    private: Private | None
    events: list[frames.GameEvent]
    alert: str | None
    on_the_clock: bool


class Owner(Protocol):
    """A gateway numbers its sockets and downloads. Each has one call at a time unanswered."""

    def opened(self, socket: int, launch: Launch, hello: str) -> None:
        """Answered once the page may send more."""

    def request(self, socket: int, text: str) -> None:
        """Answered."""

    def download(self, ticket: int, path: str) -> None:
        """Answered with the file in Base64, if there is one."""

    def presence(
        self, socket: int, visible: bool, live: bool, handled_until: float, seen: int
    ) -> None:
        """`seen` is the last frame that the page has acknowledged."""

    def touched(self, socket: int) -> None: ...

    def closed(self, socket: int, broken: bool) -> None: ...


class Gateway(Protocol):
    def show(self, public: Public | None, updates: list[Update]) -> None: ...

    def reply(self, socket: int, reply: frames.Reply) -> None: ...

    def answer(self, ticket: int, answer: frames.Answer) -> None: ...

    def close(self, socket: int, code: int) -> None: ...
