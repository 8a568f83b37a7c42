"""The end of a game."""

from collections import Counter

from markupsafe import Markup

from bot.locales import N_, Locale
from bot.screens import taps
from bot.screens.names import names_of
from bot.screens.position import MEDALS
from bot.screens.screen import Button, Screen, bold, dotted, lines, paragraphs
from bot.services.scenes import Scene
from bot.services.settlement import Summary
from engine import Ending, Result

FOOL = "🤡"
_WHY = {
    Ending.PLAYED_OUT: N_("The last one to hold cards."),
    Ending.RESIGNED: N_("Surrendered."),
    Ending.TIMED_OUT: N_("Ran out of time."),
}


def result_screen(_: Locale, scene: Scene, summary: Summary) -> Screen:
    table = scene.table
    names = names_of(_, scene.players.values())
    by_seat = {seat: names[player_id] for seat, player_id in enumerate(table.player_ids, 1)}
    if result := table.game.result:
        text = paragraphs(_verdict(_, result, by_seat), _places(result, by_seat))
    else:
        text = lines(
            bold("✋ " + _("The game was stopped. Nobody lost.")), dotted(*by_seat.values())
        )
    rematch = Button("🔁 " + _("Rematch"), taps.Rematch(table=table.id), "success")
    return Screen(paragraphs(text, _series(_, scene, summary, names)), [[rematch]])


def _verdict(_: Locale, result: Result, names: dict[int, str]) -> Markup:
    if result.fool:
        fool = _("{name} is the fool!", name=names[result.fool])
        return lines(bold(f"{FOOL} {fool}"), _(_WHY[result.ending]))
    deadlock = result.ending is Ending.DEADLOCK
    why = _("The same cards kept going round.") if deadlock else _("Nobody has cards left.")
    return lines(bold("🤝 " + _("A draw: there is no fool.")), why)


def _places(result: Result, names: dict[int, str]) -> Markup:
    rows: list[str] = []
    for seats in result.places:
        place = len(rows) + 1
        rows += (f"{MEDALS.get(place, f'{place}.')} {names[seat]}" for seat in seats)
    return lines(*rows, f"{FOOL} {names[result.fool]}" if result.fool else None)


def _series(_: Locale, scene: Scene, summary: Summary, names: dict[int, str]) -> Markup | None:
    if not (games := len(summary.series_fools)):
        return None
    fools = Counter(summary.series_fools)
    order = sorted(scene.table.player_ids, key=fools.__getitem__)
    return lines(
        _.plural("Times the fool in {n} game:", "Times the fool in {n} games:", games),
        dotted(*(f"{names[player_id]} {fools[player_id]}" for player_id in order)),
    )
