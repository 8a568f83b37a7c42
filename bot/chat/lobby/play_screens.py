"""/play: the ways to a table without a group."""

from typing import Annotated

from aiogram.filters.callback_data import CallbackData
from pydantic import Field

from bot.chat.lobby import buttons
from bot.chat.lobby.screens import join_button
from bot.chat.ui.badges import badged
from bot.chat.ui.buttons import Number, Page, PageNumber
from bot.chat.ui.keyboards import back, in_rows, page_button, pager, tab
from bot.chat.ui.position import seat_names
from bot.chat.ui.screen import Button, Link, Row, Screen
from bot.chat.ui.text import bold, dotted, lines, paragraphs
from bot.core.listing import Listing
from bot.core.refusals import Refused
from bot.core.tables.snapshots import GameSnapshot, LobbySnapshot
from bot.locales import N_, Locale
from bot.wording.boards import VARIANTS
from bot.wording.cards import suit_text
from bot.wording.ladder import FREE_GAME
from bot.wording.money import CREDIT, amount
from bot.wording.names import COMPUTER, LEVELS, name_of
from bot.wording.refusals import explain
from bot.wording.set_aside import how_it_stands
from bot.wording.setup import describe
from engine.ai import Level
from engine.rules import MAX_PLAYERS
from engine.scoring.achievements import Variant
from engine.table import AnyPublicTable

LISTED = 5
_MOST_STAKES = (0, 100, 1000)


class QuickGame(CallbackData, prefix="quick"):
    teams: bool = False


class OpenTable(CallbackData, prefix="host"):
    public: bool
    over_days: bool = False


class AgainstComputers(CallbackData, prefix="solo"):
    level: Level = Level.NORMAL
    count: Annotated[int, Field(ge=1, lt=MAX_PLAYERS)] = 1
    variant: Variant = Variant.THROW_IN
    deal: bool | None = None
    """True deals at once, False opens a lobby, and None only shows the choice."""


class ListTables(CallbackData, prefix="tables"):
    most_stake: Number | None = None
    variant: Variant | None = None
    page: PageNumber = 0


def play_menu(_: Locale, own: AnyPublicTable | None, set_aside: list[GameSnapshot]) -> Screen:
    def number_of(snapshot: GameSnapshot) -> str:
        return f"{set_aside.index(snapshot) + 1}." if len(set_aside) > 1 else "▶️"

    def standing(game: GameSnapshot) -> str:
        trumps = _("Trumps {suit}", suit=suit_text(game.view.trumps))
        return dotted(f"{number_of(game)} {trumps}", how_it_stands(_, game))

    def resume(snapshot: GameSnapshot) -> Row:
        table = snapshot.table
        names = [n for seat, n in seat_names(_, snapshot).items() if table.seats[seat - 1].computer]
        label = _("Resume: {names}", names=", ".join(names[:2]) + "…" * (len(names) > 2))
        return [Button(f"{number_of(snapshot)} {label}", buttons.Resume(table=table.id))]

    return Screen(
        lines(bold("🃏 " + _("Play")), _("With whom?"), *map(standing, set_aside)),
        [
            [Button("▶️ " + _("Back to my table"), buttons.Resume(table=own.id), "primary")]
            if own
            else [],
            *map(resume, set_aside),
            [page_button(f"{COMPUTER} " + _("Against the computer"), Page.LADDER, "success")],
            [
                Button("⚡ " + _("Quick game"), QuickGame()),
                Button("⚡ " + _("Quick 2×2"), QuickGame(teams=True)),
            ],
            [Button("🌍 " + _("Public tables"), ListTables())],
            [page_button("🗓 " + _("Games over days"), Page.GAMES)],
            [
                Button("🔑 " + _("Private table"), OpenTable(public=False)),
                Button("👥 " + _("Add to a group"), Link("new", to_group=True)),
            ],
            [
                page_button("🏟 " + _("Tournaments"), Page.TOURNAMENT),
                page_button("🤝 " + _("Friends"), Page.FRIENDS),
            ],
            [back(_)],
        ],
    )


def computers_menu(_: Locale, shown: AgainstComputers) -> Screen:
    def with_(**changes: object) -> AgainstComputers:
        return shown.model_copy(update=changes)

    def variant(chosen: Variant) -> Button:
        count = shown.count if chosen is not Variant.TEAMS or shown.count == 5 else 3
        return tab(_(VARIANTS[chosen]), with_(variant=chosen, count=count), shown.variant is chosen)

    teams = shown.variant is Variant.TEAMS
    counts = {3: "2×2", 5: "3×3"} if teams else {n: str(n) for n in range(1, MAX_PLAYERS)}

    return Screen(
        lines(
            bold(f"{COMPUTER} {_(FREE_GAME)}"),
            _("No stake and no clock. How strong, and how many?"),
            _("You play in one team with a computer.") if teams else None,
        ),
        [
            [tab(_(name), with_(level=v), shown.level is v) for v, name in LEVELS.items()],
            [tab(label, with_(count=n), shown.count == n) for n, label in counts.items()],
            *in_rows(map(variant, VARIANTS), 2),
            [Button("▶️ " + _("Deal"), with_(deal=True), "success")],
            [Button("📜 " + _("Other rules"), with_(deal=False)), back(_, Page.LADDER)],
        ],
    )


def public_tables(_: Locale, shown: ListTables, listed: Listing[LobbySnapshot]) -> Screen:
    def with_(**changes: object) -> ListTables:
        return shown.model_copy(update={"page": 0, **changes})

    def stake_label(most: int | None) -> str:
        if most is None:
            return _("Any")
        return ("≤" if most else "") + amount(_, most, CREDIT)

    numbered = list(enumerate(listed.rows, shown.page * LISTED + 1))
    variants: dict[Variant | None, str] = {None: N_("Any game")}
    variants |= VARIANTS.items()
    games = [tab(_(name), with_(variant=v), shown.variant is v) for v, name in variants.items()]
    stakes = (
        tab(stake_label(s), with_(most_stake=s), shown.most_stake == s)
        for s in (None, *_MOST_STAKES)
    )
    return Screen(
        paragraphs(
            bold("🌍 " + _("Public tables")),
            *(_listing(_, number, snapshot) for number, snapshot in numbered),
            None if numbered else _("No such table is open. Open one, and others will find it."),
        ),
        [
            [join_button(str(number), snapshot.table) for number, snapshot in numbered],
            pager(listed, shown),
            *in_rows(stakes, 2),
            games[:1],
            *in_rows(games[1:], 2),
            [
                Button("➕ " + _("Open a table"), OpenTable(public=True), "primary"),
                back(_, Page.PLAY),
            ],
        ],
    )


def which_lobby(_: Locale, snapshots: list[LobbySnapshot]) -> Screen:
    numbered = list(enumerate(snapshots, 1))
    return Screen(
        paragraphs(_("Which game?"), *(_listing(_, number, each) for number, each in numbered)),
        in_rows((join_button(str(number), each.table) for number, each in numbered), 3),
    )


def too_late(_: Locale, refused: Refused) -> Screen:
    """The answer to an invitation that no longer leads to a seat."""
    text = lines(explain(_, refused), _("You can start a game of your own."))
    return Screen(text, other_games(_))


def other_games(_: Locale, *, teams: bool = False) -> list[Row]:
    quick = _("Quick 2×2") if teams else _("Quick game")
    return [
        [Button(f"⚡ {quick}", QuickGame(teams=teams))],
        [page_button("🃏 " + _("Other ways to play"), Page.PLAY)],
    ]


def _listing(_: Locale, number: int, snapshot: LobbySnapshot) -> str:
    table = snapshot.table
    host = snapshot.players[table.host_id] if table.host_id else None
    seats = _("{n} of {most} seats", n=len(table.seats), most=table.setup.capacity)
    return lines(
        dotted(bold(f"{number}"), badged(host, name_of(_, host)) if host else None, seats),
        describe(_, table.setup, snapshot.turn_seconds),
    )
