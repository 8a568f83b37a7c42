"""Championships, settings, the shop, friends, subscriptions, moderation and the coach."""

from unittest.mock import AsyncMock

from bot.core.championships.calendar import ChampionshipCalendar
from bot.core.coach.hints import Hints
from bot.core.coach.ladder import Ladder
from bot.core.coach.lessons import Lessons
from bot.core.coach.reviews import Reviews
from bot.core.moderation.accounts import Accounts
from bot.core.moderation.group_settings import GroupSettings
from bot.core.moderation.moderation import Moderation
from bot.core.moderation.news import NewsFeed
from bot.core.moderation.reports import Reports
from bot.core.moderation.values import Action, Why
from bot.core.money.payments import PACKS, Payments
from bot.core.money.shop import Shop
from bot.core.money.wallets import Wallets
from bot.core.people.settings import PlayerSettings
from bot.core.puzzles.mornings import Mornings
from bot.core.puzzles.solving import Solving
from bot.core.social.friends import Friends
from bot.core.social.subscriptions import Subscriptions
from engine.ai import Character, Level
from engine.coach.review import Findings
from engine.scoring.calendar import DAY, day_start
from storage import reviews
from tests.bot.core.rights.rows import Row
from tests.bot.core.shortcuts import buy_coins, early_win, game_at
from tests.bot.core.tables.steps import deal_with_computers
from tests.bot.story.scripts import PAIR

NO_ADMINS = "moderator member outsider expelled barred banned channel admin_elsewhere"
NO_MODERATORS = "admin host member outsider banned"
NOT_SEATED = "moderator admin member outsider banned"


def given(*arguments):
    async def arrange(_bench, _cast):
        return arguments

    return arrange


def in_group(*arguments):
    async def arrange(_bench, cast):
        return cast.group.id, *arguments

    return arrange


async def a_week(bench, cast):
    return cast.group.id, day_start(bench.now), day_start(bench.now) + 6 * DAY


async def a_group_played_in(bench, cast):
    await early_win(bench, cast.host, cast.guest)
    return (cast.group.id,)


async def a_player_to_bar(bench, cast):
    return *await a_group_played_in(bench, cast), cast.guest.id, True


async def an_invoice(_bench, cast):
    return f"coins:{PACKS[0].coins}:{cast.member.telegram_id}", PACKS[0].stars


async def a_link(bench, cast):
    return (await bench.core.friends.new_link(cast.host),)


async def a_table_mate(bench, cast):
    await early_win(bench, cast.host, cast.guest)
    return cast.guest.id, (await game_at(bench)).token


def a_card(*arguments):
    async def arrange(bench, cast):
        await early_win(bench, cast.host, cast.guest)
        return cast.guest.handle, *arguments

    return arrange


async def a_friend(bench, cast):
    link = await bench.core.friends.new_link(cast.guest)
    await bench.core.friends.accept_link(cast.host, link)
    return (cast.guest.id,)


async def a_lost_game(bench, cast):
    accused_id, token = await a_table_mate(bench, cast)
    return token, accused_id, Why.PASSING_CREDITS


async def a_remark(bench, cast):
    await bench.deal([cast.host, cast.guest], PAIR)
    await bench.tables.talk.say(cast.guest, bench.table_id, "Rude")
    return bench.table_id, cast.guest.id


async def a_refund(bench, cast):
    await buy_coins(bench, cast.member)
    return Action.REFUND, 1, Why.REQUEST, AsyncMock()


async def a_lesson(bench, cast):
    return ((await bench.core.coach.lessons.start(cast.host)).id,)


async def a_move_against_a_computer(bench, cast):
    await deal_with_computers(bench, [cast.host], [Level.EASY], PAIR, "stake=0")
    return (bench.table_id,)


async def a_review(bench, cast):
    await early_win(bench, cast.host, cast.guest)
    async with bench.core.infra.db.transaction() as tx:
        reviews.add(tx, bench.table_id, 1, Findings([], []))
    return bench.table_id, "test", print


async def a_puzzle(bench, cast):
    page = await bench.core.puzzles.solving.page(cast.host)
    return page.name, page.puzzle.solution, 0


async def a_morning(_bench, cast):
    return {"group_id": cast.group.id, "topic": None, "on": True}


ROWS = [
    Row(Solving.move, a_puzzle, "member", "banned"),
    Row(Mornings.post, a_morning, "anonymous_admin", NO_ADMINS),
    Row(ChampionshipCalendar.set_dates, a_week, "admin", NO_ADMINS),
    Row(ChampionshipCalendar.go_by_month, in_group(), "anonymous_admin", NO_ADMINS),
    Row(GroupSettings.set_language, in_group("ru"), "admin", NO_ADMINS),
    Row(GroupSettings.set_who_opens, in_group(True), "anonymous_admin", NO_ADMINS),
    Row(GroupSettings.set_pictures, in_group(False), "admin", NO_ADMINS),
    Row(GroupSettings.set_topic, in_group(7), "admin", NO_ADMINS),
    Row(GroupSettings.set_default_rule, in_group("transfer=on"), "admin", NO_ADMINS),
    Row(GroupSettings.bar, a_player_to_bar, "admin", f"host {NO_ADMINS}"),
    Row(Subscriptions.start, a_group_played_in, "guest", "outsider expelled barred"),
    Row(Subscriptions.toggle, a_group_played_in, "guest", "outsider expelled barred"),
    Row(Payments.order, given(PACKS[0]), "member", "banned"),
    Row(Payments.check_out, an_invoice, "member", "guest banned"),
    Row(Friends.accept_link, a_link, "member", "host banned"),
    Row(Friends.ask, a_table_mate, "host", f"guest {NOT_SEATED}"),
    Row(Friends.ask_by_handle, a_card(), "outsider", "guest banned"),
    Row(Friends.invite, a_friend, "host", "guest member banned"),
    Row(Reports.file, a_lost_game, "host", f"guest {NOT_SEATED}"),
    Row(Reports.file_from_card, a_card(Why.PASSING_CREDITS), "host", f"guest {NOT_SEATED}"),
    Row(Reports.file_from_card, a_card(Why.OFFENSIVE_NAME), "outsider", "guest banned"),
    Row(Reports.file_on_talk, a_remark, "host", f"guest {NOT_SEATED}"),
    Row(Moderation.act, a_refund, "moderator", NO_MODERATORS),
    Row(NewsFeed.draft, given("News"), "moderator", NO_MODERATORS),
    Row(Lessons.start, given(), "member", "banned"),
    Row(Lessons.skip, a_lesson, "host", NOT_SEATED),
    Row(Ladder.play, given(Character.CHICK), "member", "banned"),
    Row(Hints.ask, a_move_against_a_computer, "host", NOT_SEATED),
    Row(Reviews.ask, a_review, "host", NOT_SEATED),
]
ANYONE = [
    Accounts.delete,
    Friends.decline,
    Friends.mute,
    Friends.new_link,
    Friends.part,
    Mornings.remind,
    PlayerSettings.mute,
    PlayerSettings.set_language,
    PlayerSettings.switch,
    Shop.buy_premium,
    Shop.equip,
    Solving.try_again,
    Subscriptions.stop,
    Wallets.bonus,
]
