"""A player's profile, and the daily bonus."""

from collections import Counter

from markupsafe import Markup

from bot.chat.standings.achievement_screens import OpenAchievements, achievements_count
from bot.chat.standings.buttons import OpenRivals
from bot.chat.ui.badges import MEDALS, badged, rating_card
from bot.chat.ui.buttons import Page
from bot.chat.ui.keyboards import back, page_button
from bot.chat.ui.screen import Button, Screen
from bot.chat.ui.text import bold, dotted, lines, paragraphs, spaced
from bot.core.money.wallets import Bonus
from bot.core.people import Player
from bot.core.standings.profiles import Profile
from bot.locales import Locale
from bot.wording.boards import VARIANTS
from bot.wording.money import COIN, CREDIT, amount, balance, gain
from bot.wording.names import name_of
from bot.wording.teams import PARTNER
from engine.scoring.achievements import BEST_STREAK, GAMES, STREAK, Outcome
from engine.scoring.boards import Contest


def profile_screen(_: Locale, profile: Profile, *, in_group: bool) -> Screen:
    player = profile.player
    text = paragraphs(
        lines(bold(badged(player, name_of(_, player))), rating_card(_, player, profile.rank)),
        dotted(
            _("Credits: {amount}", amount=amount(_, profile.money.credits, CREDIT)),
            _("Coins: {amount}", amount=amount(_, profile.money.coins, COIN)),
        ),
        lines(_statistics(_, Counter(profile.tallies)), _best_partner(_, profile)),
        lines(
            _honours(_("Season trophies:"), profile, Contest.SEASON),
            _honours(_("Tournament medals:"), profile, Contest.TOURNAMENT),
            "🏅 " + achievements_count(_, profile),
        ),
    )
    rows = [
        [
            Button("🏅 " + _("Achievements"), OpenAchievements()),
            page_button("📜 " + _("History"), Page.HISTORY),
        ],
        [Button("⚔️ " + _("Head to head"), OpenRivals())],
        [page_button("🎁 " + _("Bonus"), Page.BONUS), back(_)],
    ]
    return Screen(text, [] if in_group else rows)


def bonus_screen(_: Locale, player: Player, bonus: Bonus, *, in_group: bool) -> Screen:
    name = name_of(_, player)
    given = _("Today's bonus for {name}: {gain}", name=name, gain=gain(_, bonus.given))
    return Screen(
        lines(bold(f"🎁 {given}"), _("Balance: {money}", money=balance(_, bonus.held))),
        [] if in_group else [[page_button("🃏 " + _("Play"), Page.PLAY, "success"), back(_)]],
    )


def _statistics(_: Locale, tallies: Counter[str]) -> Markup:
    def counts(games: int, wins: int, fool: int, draws: int) -> Markup:
        return dotted(
            _.plural("{n} win", "{n} wins", wins) + f" ({round(100 * wins / games)} %)",
            _("the fool: {n}", n=_.number(fool)),
            _.plural("{n} draw", "{n} draws", draws) if draws else None,
        )

    def block(heading: str | None, names: list[str]) -> Markup | None:
        games, *outcomes = (tallies[name] for name in names)
        played = _.plural("{n} game", "{n} games", games)
        return lines(bold(dotted(heading, played)), counts(games, *outcomes)) if games else None

    if not tallies[GAMES]:
        return lines(_("No games yet. Your first is one /play away."))
    names = [GAMES, Outcome.WIN, Outcome.FOOL, Outcome.DRAW]
    by_variant = [
        found
        for v, label in VARIANTS.items()
        if (found := block(_(label), list(map(v.tally, names))))
    ]
    streaks = _("Wins in a row: {n}, at best {best}", n=tallies[STREAK], best=tallies[BEST_STREAK])
    return lines(block(None, names) if len(by_variant) > 1 else None, *by_variant, f"🔥 {streaks}")


def _best_partner(_: Locale, profile: Profile) -> Markup | None:
    if not profile.best_partner:
        return None
    partner, wins = profile.best_partner
    name = _("Best partner: {name}", name=name_of(_, partner))
    return dotted(f"{PARTNER} {name}", _.plural("{n} win", "{n} wins", wins))


def _honours(heading: str, profile: Profile, contest: Contest) -> Markup | None:
    places = Counter(honour.place for honour in profile.honours if honour.contest is contest)
    medals = [f"{sign}×{places[place]}" for place, sign in MEDALS.items() if places[place]]
    return spaced("🏆", heading, *medals) if medals else None
