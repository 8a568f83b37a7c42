"""A lobby, in its group and in its players' private chats."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.chat.lobby import buttons
from bot.chat.lobby.buttons import LobbyMenu
from bot.chat.ui.badges import badged
from bot.chat.ui.keyboards import app_button, in_rows
from bot.chat.ui.screen import Button, Link, Row, Screen, invite_link, join_link
from bot.chat.ui.setup import MAIN_OPTIONS, OTHER_OPTIONS, preset_rows, setup_rows
from bot.chat.ui.text import bold, code, dotted, italic, lines, paragraphs, spaced
from bot.core.people import Group, Player
from bot.core.tables.choices import obstacle
from bot.core.tables.snapshots import AnySnapshot, LobbySnapshot
from bot.locales import Locale
from bot.wording.names import COMPUTER, computer_name, names_of, strength, tidy
from bot.wording.over_days import DEALS_WHEN_FULL
from bot.wording.refusals import explain
from bot.wording.setup import describe
from bot.wording.teams import side_name
from bot.wording.waiting import rematch_called
from engine.ai import Level
from engine.proof import hash_of
from engine.rules import MAX_PLAYERS, MIN_PLAYERS
from engine.table import Kind, Lobby, LobbySeat, PublicTable
from engine.table.lobby import SIDES, LobbyAction


def lobby_screen(
    _: Locale, snapshot: LobbySnapshot, reader: Player | Group, menu: LobbyMenu | None
) -> Screen:
    table = snapshot.table
    if not table.live:
        rows = [[new_game(_)], [notify_me(_)]] if isinstance(reader, Group) else []
        return Screen(lines(_("This lobby is closed.")), rows)
    if isinstance(reader, Player):
        return _private_lobby(_, snapshot, reader, menu)
    invite = buttons.InviteHere(table=table.id)
    return Screen(
        _text(_, snapshot, _status(_, snapshot)),
        [
            [join_button(_("Join"), table), Button(_("Leave"), buttons.Leave(table=table.id))],
            [] if menu else _side_row(_, table),
            [] if menu else [Button("💌 " + _("Invite"), invite), notify_me(_)],
            *_host_rows(_, snapshot, menu),
            # A stray tap on a link cannot be ignored, so it goes in the one row that never moves.
            [app_button(_, table.token)],
        ],
    )


def _private_lobby(
    _: Locale, snapshot: LobbySnapshot, player: Player, menu: LobbyMenu | None
) -> Screen:
    table = snapshot.table
    seat = table.seat(player.id)
    if player.id in table.absent and table.host_id:
        call = bold("🔁 " + rematch_called(_, snapshot.players[table.host_id]))
        return Screen(
            lines(call, describe(_, table.setup, snapshot.turn_seconds)), [answers(_, table)]
        )
    if not seat:
        return not_in_lobby(_)
    leave = Button(_("Leave"), buttons.Leave(table=table.id))
    if not seat.ready:
        ready = buttons.Ready(table=table.id, terms=table.setup.fingerprint)
        return Screen(
            paragraphs(bold(_("Are you ready to play by these rules?")), _text(_, snapshot, None)),
            [[Button("✅ " + _("Ready"), ready, "success"), leave]],
        )
    by_link = table.invites_by_link and not table.shown_in
    hint = _("Pass this link on to invite someone:") if by_link else _("Your cards will come here.")
    is_host, sides = player.id == table.host_id, _side_row(_, table)
    status = _status(_, snapshot, is_host=is_host)
    text = _text(_, snapshot, lines(_company(_, snapshot, player), status, hint))
    rows = [sides, [leave] if table.kind is Kind.QUICK else [leave, start_button(_, table)]]
    if is_host:
        invite = [Button("💌 " + _("Invite friends"), invite_link(table.id))] if by_link else []
        share = Button("📨 " + _("Invite in any chat"), Link(to_any_chat=True))
        rows = [
            [*invite, leave],
            [share] if by_link and not (menu or table.over_days) else [],
            [] if menu else sides,
            *_host_rows(_, snapshot, menu),
        ]
    return Screen(text, rows, link=join_link(table.token) if by_link else None)


def _company(_: Locale, snapshot: LobbySnapshot, reader: Player) -> Markup:
    """Who has come to the reader's table last, and whose answer they still wait for."""
    lobby, names = snapshot.table, names_of(_, snapshot.players.values())
    latest = lobby.people[-1]
    has_guest = reader.id == lobby.host_id != latest and lobby.kind is not Kind.QUICK
    asked = [names[guest] for guest, sender in lobby.invitations if sender == reader.id]
    return lines(
        bold("🙋 " + _("{name} is here.", name=names[latest])) if has_guest else None,
        "💌 " + _("No answer yet from: {names}", names=", ".join(asked)) if asked else None,
    )


def _side_row(_: Locale, lobby: Lobby) -> Row:
    def button(side: int) -> Button:
        tap = buttons.TakeSide(token=lobby.token, terms=lobby.setup.fingerprint, side=side)
        return Button(side_name(_, side), tap)

    return [button(side) for side in SIDES] if lobby.picks_sides else []


def not_in_lobby(_: Locale) -> Screen:
    """What is left of a lobby's message. If they did not leave by choice, a notice says why."""
    return Screen(lines(_("You are not in this lobby.")))


def answers(_: Locale, table: Lobby | PublicTable) -> Row:
    return [
        join_button(_("Join"), table),
        Button(_("Decline"), buttons.StayAway(table=table.id)),
    ]


def notify_me(_: Locale) -> Button:
    return Button("🔔 " + _("Notify me"), buttons.ToggleSubscription())


def deal_hash(_: Locale, snapshot: AnySnapshot) -> Markup:
    return spaced("🔒", _("Deal hash:"), code(snapshot.promise))


def join_button(label: str, table: Lobby | PublicTable) -> Button:
    tap = buttons.Join(token=table.token, terms=table.setup.fingerprint)
    return Button(f"🙋 {label}", tap, "success")


def start_button(_: Locale, lobby: Lobby) -> Button:
    return Button("▶️ " + _("Start"), buttons.Start(table=lobby.id), "primary")


def new_game(_: Locale) -> Button:
    return Button("🃏 " + _("New game"), buttons.NewGame(), "success")


def _text(_: Locale, snapshot: LobbySnapshot, status: str | None) -> Markup:
    table = snapshot.table
    names = names_of(_, snapshot.players.values())
    title = "🔁 " + _("Rematch") if table.invited else "🃏 " + _("Durak")
    count = _("{n} of {most} seats", n=len(table.seats), most=table.setup.capacity)
    if table.setup.rules.teams:
        players = paragraphs(*(_side(_, snapshot, side, names) for side in SIDES))
    else:
        players = _roll(_, snapshot, table.seats, table.absent, names)
    return paragraphs(
        lines(
            dotted(bold(title), count, tidy(snapshot.group.title) if snapshot.group else None),
            describe(_, table.setup, snapshot.turn_seconds),
        ),
        lines(players, _short_line(_, snapshot, names)),
        deal_hash(_, snapshot),
        status,
    )


def _side(_: Locale, snapshot: LobbySnapshot, side: int, names: dict[int, str]) -> Markup:
    lobby = snapshot.table
    seats = lobby.on_side(side)
    absent = [player_id for player_id in lobby.absent if lobby.former_side(player_id) == side]
    return lines(
        bold(side_name(_, side)),
        _roll(_, snapshot, seats, absent, names),
        *[italic(_("a free seat"))] * (lobby.team_size - len(seats) - len(absent)),
    )


def _roll(
    _: Locale,
    snapshot: LobbySnapshot,
    seats: Sequence[LobbySeat],
    absent: list[int],
    names: dict[int, str],
) -> Markup:
    return lines(
        *(_seat_line(_, snapshot, seat, names[seat.player_id]) for seat in seats),
        *(spaced("⌛", italic(names[player_id])) for player_id in absent),
    )


def _seat_line(_: Locale, snapshot: LobbySnapshot, seat: LobbySeat, name: str) -> Markup:
    table = snapshot.table
    # Among strangers, show that the deck was cut but not the word, which could be offensive.
    word = seat.cut and (hash_of(seat.cut)[:8] if table.among_strangers else tidy(seat.cut))
    crown = "👑" if seat.player_id == table.host_id else None
    return dotted(
        spaced(badged(snapshot.players[seat.player_id], name), crown),
        strength(_, seat.computer),
        seat.cut and spaced("✂️", word),
        None if seat.ready else italic(_("not ready")),
    )


def _short_line(_: Locale, snapshot: LobbySnapshot, names: dict[int, str]) -> Markup | None:
    short = ", ".join(names[player_id] for player_id in sorted(snapshot.table.short)[:MAX_PLAYERS])
    text = _("Cannot cover the stake: {names}", names=short)
    return dotted(italic(f"💸 {text}"), "🎁 /bonus") if short else None


def _status(_: Locale, snapshot: LobbySnapshot, *, is_host: bool = False) -> str:
    table = snapshot.table
    if table.starting:
        return _("The game starts when all have tapped Ready in their chat with me.")
    if table.over_days and not (table.absent or (table.full and obstacle(table))):
        return _(DEALS_WHEN_FULL)
    if table.absent and table.setup.rules.teams:
        return _("The game starts when all are back. Anyone else, or a computer, can sit in.")
    if table.absent:
        return _("The game starts when all are back. After 30 s, any two can tap Start.")
    if table.long_wait and is_host:
        return _("Nobody has come yet. Wait on, or play a computer:")
    if table.kind is Kind.QUICK:
        return (
            _("Looking for players…") if table.setup.rules.teams else _("Looking for an opponent…")
        )
    if table.setup.rules.teams and (refused := obstacle(table)):
        return explain(_, refused)
    if len(table.seats) < MIN_PLAYERS:
        return _("Waiting for players.")
    if is_host or table.invited:
        return _("Tap Start to play with those who are here.")
    return _("The host starts the game. If they are silent for three minutes, anyone seated can.")


def _host_rows(_: Locale, snapshot: LobbySnapshot, opened: LobbyMenu | None) -> list[Row]:
    table = snapshot.table

    def menu(label: str, menu: LobbyMenu | None) -> Button:
        return Button(label, buttons.OpenLobbyMenu(table=table.id, menu=menu))

    def set_rule(option: str, value: str) -> buttons.SetRule:
        return buttons.SetRule(table=table.id, option=option, value=value)

    if opened is LobbyMenu.RULES:
        rules = setup_rows(_, table.setup, snapshot.turn_seconds, set_rule, MAIN_OPTIONS)
        more = menu(_("Other rules"), LobbyMenu.MORE_RULES)
        return [*rules, [more], [menu(_("Back"), None), start_button(_, table)]]
    if opened is LobbyMenu.MORE_RULES:
        rules = setup_rows(_, table.setup, snapshot.turn_seconds, set_rule, OTHER_OPTIONS)
        return [*rules, [menu(_("Back"), LobbyMenu.RULES), start_button(_, table)]]
    if opened is LobbyMenu.PLAYERS:
        close = Button(_("Close the lobby"), buttons.CloseLobby(table=table.id), "danger")
        return [*_removal_rows(_, snapshot), [close], [menu(_("Back"), None)]]
    if opened is LobbyMenu.COMPUTERS:
        levels = [
            Button(computer_name(_, v), buttons.AddComputer(table=table.id, level=v)) for v in Level
        ]
        return [*in_rows(levels, 2), [menu(_("Back"), None)]]
    can = table.host_actions
    computers = menu(f"{COMPUTER} " + _("Add computer"), LobbyMenu.COMPUTERS)
    add = [computers] if LobbyAction.COMPUTER in can else []
    if table.kind is Kind.QUICK:
        return [add]
    return [
        [Button("🔀 " + _("Shuffle the sides"), buttons.ShuffleSides(table=table.id))]
        if LobbyAction.SHUFFLE in can
        else [],
        *preset_rows(_, table.setup, set_rule),
        [menu("📜 " + _("Rules"), LobbyMenu.RULES), menu("🛠 " + _("Manage"), LobbyMenu.PLAYERS)],
        [Button(_("Play without a stake"), set_rule("stake", "0"))] if table.short else [],
        [Button(_("Deal to those who are ready"), buttons.StartWithout(table=table.id))]
        if LobbyAction.DEAL in can
        else [],
        add,
        [start_button(_, table)],
    ]


def _removal_rows(_: Locale, snapshot: LobbySnapshot) -> list[list[Button]]:
    table, names = snapshot.table, names_of(_, snapshot.players.values())
    return [
        [Button(_("Remove {name}", name=names[p]), buttons.Remove(table=table.id, player=p))]
        for p in table.player_ids
        if p != table.host_id or table.shown_in
    ]
