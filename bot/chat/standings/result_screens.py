"""The end of a game."""

from babel.lists import format_list
from markupsafe import Markup

from bot.chat.coach.ladder_screens import farewell_text, onward_button
from bot.chat.coach.screens import review_button
from bot.chat.lobby.buttons import Rematch
from bot.chat.standings import buttons
from bot.chat.standings.achievement_screens import earned_line
from bot.chat.ui.badges import FOOL, badged, place_sign
from bot.chat.ui.buttons import Page
from bot.chat.ui.position import seat_names
from bot.chat.ui.screen import Button, Row, Screen, page_link
from bot.chat.ui.text import bold, dotted, italic, lines, paragraphs, spaced
from bot.core.people import Group, Player
from bot.core.standings.archive import Summary
from bot.locales import N_, Locale
from bot.wording.ladder import farewell
from bot.wording.money import CREDIT, POINT, change
from bot.wording.results import stakes_note
from bot.wording.teams import marked_names, side_name
from engine import Ending, Result
from engine.scoring.feats import pogony_by
from engine.scoring.medals import medals
from engine.scoring.pot import beaten
from engine.table import Kind, Table

_WHY = {
    Ending.PLAYED_OUT: N_("The last one to hold cards."),
    Ending.RESIGNED: N_("Surrendered."),
    Ending.TIMED_OUT: N_("Ran out of time."),
}


def result_screen(_: Locale, summary: Summary, reader: Player | Group) -> Screen:
    table = summary.snapshot.table
    names = marked_names(table.setup.rules, seat_names(_, summary.snapshot), None)
    if result := table.game.result:
        text = paragraphs(verdict(_, table, names), _places(_, summary, result, names))
    else:
        text = lines(verdict(_, table, names), dotted(*names.values()))
    earned = summary.achievements.get(reader.id, []) if isinstance(reader, Player) else []
    onward = Button("🏆 " + _("Tournament"), page_link(Page.TOURNAMENT))
    if rung := table.rung:
        ending = farewell(_, summary, rung)
        text, onward = paragraphs(text, farewell_text(rung, ending)), onward_button(_, rung, ending)
    elif table.kind.has_rematch:
        onward = Button("🔁 " + _("Rematch"), Rematch(table=table.id), "success")
    return Screen(
        paragraphs(
            text,
            italic(note) if (note := stakes_note(_, summary)) else None,
            lines(*(earned_line(_, name) for name in earned)),
            _series(_, summary, names),
        ),
        [[onward], *_rows(_, table)],
    )


def verdict(_: Locale, table: Table, names: dict[int, str]) -> Markup:
    if not (result := table.game.result):
        if table.abandoned:
            return bold("✋ " + _("Not all came back after my outage. Nobody lost."))
        return bold("✋ " + _("The game was stopped. Nobody lost."))
    if not result.losers:
        deadlock = result.ending is Ending.DEADLOCK
        why = _("The same cards kept going round.") if deadlock else _("Nobody has cards left.")
        return lines(bold("🤝 " + _("A draw: there is no fool.")), why)
    why = _(_WHY[result.ending]) if result.fool else _("Their opponents have all gone out.")
    if seats := pogony_by(table.game.view()):
        givers = ", ".join(names[seat] for seat in seats)
        why = "🎖 " + _(
            "With pogony: the lowest cards, on the shoulders, from {names}.", names=givers
        )
    if result.fool:
        return lines(bold(f"{FOOL} " + _("{name} is the fool!", name=names[result.fool])), why)
    losers = format_list([names[seat] for seat in result.losers], locale=_.babel)
    return lines(bold(f"{FOOL} " + _("{names} are the fools!", names=losers)), why)


def _places(_: Locale, summary: Summary, result: Result, names: dict[int, str]) -> Markup:
    def line(sign: str, seat: int) -> Markup:
        player = summary.snapshot.players[summary.snapshot.table.player_at(seat)]
        own = summary.results.get(player.id)
        gains = own and spaced(change(_, own.credits, CREDIT), change(_, own.points, POINT))
        return dotted(spaced(sign, badged(player, names[seat])), gains)

    if not result.losers:
        return lines(*(line("➖", seat) for seat in names))
    won = medals(summary.snapshot.table.game.view())
    rows = [
        line(place_sign(won[seat]) if seat in won else "✓", seat)
        for seats in result.places
        for seat in seats
    ]
    losers = sorted(result.losers, key=lambda seat: seat in beaten(result))
    return lines(*rows, *(line(FOOL if seat in beaten(result) else "➖", seat) for seat in losers))


def _series(_: Locale, summary: Summary, names: dict[int, str]) -> Markup | None:
    table = summary.snapshot.table
    if not summary.series_losers or table.kind is Kind.MATCH:
        return None
    if table.setup.rules.teams:
        odd, even = summary.team_score
        return lines(_("Games won:"), bold(f"{side_name(_, 1)} {odd} : {even} {side_name(_, 2)}"))
    games, times = summary.times_the_fool
    return lines(
        _.plural("Times the fool in {n} game:", "Times the fool in {n} games:", games),
        dotted(*(f"{names[seat]}: {times[seat]}" for seat in sorted(times, key=times.__getitem__))),
    )


def _rows(_: Locale, table: Table) -> list[Row]:
    verify = Button("🔒 " + _("Verify deal"), buttons.VerifyDeal(token=table.token))
    befriend = Button("🤝 " + _("Add friend"), buttons.AddFriends(token=table.token))
    return [
        [review_button(_, table)],
        [verify],
        [] if table.solo else [befriend],
    ]
