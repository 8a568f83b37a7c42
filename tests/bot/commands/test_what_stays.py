"""A restore may take back play, but no ban and no deletion, and it reuses no deal for a stake."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.commands.restore import restore
from bot.operations.backups import back_up
from storage import conversions
from storage.schema import MIGRATIONS
from tests.bot.chat.shop.steps import dump, file_of, pay
from tests.bot.story.cups import credits, open_cup, pairs, play_through, start
from tests.bot.story.people import showing
from tests.bot.story.scripts import PAIR


@pytest.fixture
def backup(world, tmp_path_factory):
    file = tmp_path_factory.mktemp("elsewhere") / "copy.db"
    return lambda: back_up(world.database_path, file) or file


async def go_back_to(world, file):
    """The database is lost, so that nothing can be learnt from it."""
    await world.stop()
    world.database_path.write_bytes(b"damaged")
    restore(file, world.database_path)
    world.restored()
    await world.restart()


async def ban(world, moderator, person):
    await moderator.browse(file_of(world, person), "Ban for good", "Other abuse")


async def delete(person):
    await person.browse("/privacy", "Delete my account", "Yes, delete")


async def is_banned(person):
    toast = await person.browse("/play", "Quick game")
    return "banned" in toast


@pytest.mark.parametrize("known", [True, False], ids=["in the backup", "came later"])
async def test_a_later_ban_stays(world, backup, known):
    moderator, north = await world.moderator(), world.person("North")
    if known:
        await north.say("/start")
    file = backup()
    await north.say("/start")
    await ban(world, moderator, north)
    await go_back_to(world, file)
    assert await is_banned(north)
    assert world.money(north) == (1000, 50)


async def test_a_ban_that_was_lifted_since_stays_lifted(world, backup):
    moderator, north = await world.moderator(), world.person("North")
    await north.say("/start")
    await ban(world, moderator, north)
    file = backup()
    await moderator.browse(file_of(world, north), "Unban", "A mistake")
    await go_back_to(world, file)
    assert not await is_banned(north)


@pytest.mark.parametrize("before_the_journal", [False, True])
async def test_a_groups_later_bar_stays(world, backup, before_the_journal):
    north, east = await world.gather()
    await world.seat([north, east])
    file = backup()
    group = await world.core.people.groups.find(world.group.id)
    await world.core.tables.hosting.bar(group, world.player_id(east.user.id), barred=True)
    if before_the_journal:
        await upgrade_from_a_release_with_no_journal(world)
    await go_back_to(world, file)
    await north.say("/durak", world.group)
    assert "barred" in await east.tap("Join", world.group)


@pytest.mark.parametrize("options", ["stake=0", "stake=100"])
async def test_a_later_deletion_stays_even_of_someone_who_was_playing(world, backup, options):
    _, east = await world.game(PAIR, options)
    file = backup()
    await east.surrender()
    await delete(east)
    await go_back_to(world, file)
    assert "East" not in dump(world)
    assert str(east.user.id) not in dump(world)
    assert not world.core.tables.store.live

    await east.say("/start")
    await world.restart()
    assert "East" in dump(world), "it is not done again to their next account"


@pytest.mark.world(settings={"payments": True, "operator_contact": "@operator"})
@pytest.mark.parametrize("known", [True, False], ids=["in the backup", "came later"])
async def test_the_list_of_stars_brings_no_deleted_payer_back(world, backup, known):
    north = world.person("North")
    if known:
        await north.say("/start")
    file = backup()
    await pay(world, north)
    await delete(north)
    await go_back_to(world, file)
    assert world.sql("SELECT count(*) FROM payments") == [(1,)]
    assert "North" not in dump(world)


async def test_on_a_new_machine_the_backup_folder_is_enough(world, tmp_path_factory):
    moderator, north = await world.moderator(), world.person("North")
    await north.say("/start")
    await ban(world, moderator, north)
    await world.wait(60)
    await world.stop()
    carried = tmp_path_factory.mktemp("carried") / "backups"
    shutil.move(world.core.infra.settings.backup_path, carried)
    for file in world.database_path.parent.iterdir():
        file.unlink()
    await go_back_to(world, *carried.glob("*.db"))
    assert await is_banned(north)


async def upgrade_from_a_release_with_no_journal(world, journals=()):
    await world.stop()
    for path in world.database_path.parent.rglob("*.journal"):
        path.unlink()
    for path, text in journals:
        path.write_bytes(text)
    [migration] = [file for file in MIGRATIONS if file.name.endswith("journal_entries.sql")]
    with closing(sqlite3.connect(world.database_path)) as db:
        conversions.register(db, world.database_path)
        db.executescript("DELETE FROM journal;" + migration.read_text())
    await world.restart()


async def test_bans_and_deletions_from_before_there_was_a_journal_stay(world, backup):
    moderator, north, east = await world.moderator(), world.person("North"), world.person("East")
    for person in (north, east):
        await person.say("/start")
    file = backup()
    await ban(world, moderator, north)
    await delete(east)
    await upgrade_from_a_release_with_no_journal(world)
    await go_back_to(world, file)
    assert await is_banned(north)
    assert "East" not in dump(world)


async def test_a_game_for_a_stake_is_stopped_since_its_secret_may_be_out(world, backup):
    people = await world.game(PAIR, "stake=1000")
    file = backup()
    await people[1].surrender()
    await go_back_to(world, file)
    assert credits(world, people) == [1000, 1000]
    assert all("may be known already" in person.heard for person in people)

    await world.deal(people, PAIR, "stake=1000")
    await world.restart()
    assert world.core.tables.store.games, "the next start is no restore"


async def test_a_lobby_gets_a_new_secret(world, backup):
    people = await world.gather()
    await world.seat(people)
    (lobby,), file = world.core.tables.store.lobbies, backup()
    await go_back_to(world, file)
    await people[0].tap("Start", showing(world.group, "Start"))
    (game,) = world.core.tables.store.games
    assert game.proof.secret != lobby.secret


async def test_a_match_is_dealt_anew_and_its_tournament_goes_on(world, backup):
    people = await open_cup(world, 2)
    await start(world)
    (match,), file = world.core.tables.store.games, backup()
    await go_back_to(world, file)
    await world.wait(3, step=1)
    (again,) = world.core.tables.store.games
    assert again.proof.secret != match.proof.secret
    assert pairs(world, people) == [people]
    await play_through(world, people)
    assert world.sql("SELECT stage FROM events") == [("finished",)]


async def bar(world, player_id, barred):
    group = await world.core.people.groups.find(world.group.id)
    await world.core.tables.hosting.bar(group, player_id, barred=barred)


async def test_a_bar_that_was_lifted_from_a_former_account_stays_lifted(world, backup):
    north, east = await world.gather()
    await bar(world, old_id := world.player_id(east.user.id), True)
    await delete(east)
    await east.say("/start")
    file = backup()
    await bar(world, old_id, False)
    await go_back_to(world, file)
    await north.say("/durak", world.group)
    assert "You are in" in await east.tap("Join", world.group)


async def test_a_bar_in_a_group_that_has_become_a_supergroup_makes_no_second_group(world, backup):
    _, east = await world.gather(supergroup=False)
    file = backup()
    world.telegram.upgrade(world.group)
    await world.settle()
    await bar(world, east_id := world.player_id(east.user.id), True)
    await go_back_to(world, file)
    assert world.sql("SELECT title, barred FROM groups") == [("Cards", f"[{east_id}]")]


async def test_a_deleted_entrant_leaves_their_tournament(world, backup):
    people = await open_cup(world, 3)
    file = backup()
    await people[2].tap("Withdraw", world.group)
    await delete(people[2])
    await go_back_to(world, file)
    assert world.sql("SELECT count(*) FROM signups") == [(2,)]


async def roll_back_to(world, file):
    """An older version runs for a while, and knows no journal. Returns what puts that back."""
    journals = {path: path.read_bytes() for path in world.database_path.parent.rglob("*.journal")}
    for path in journals:
        path.unlink()
    await go_back_to(world, file)
    await world.wait(3600)

    return lambda: upgrade_from_a_release_with_no_journal(world, journals.items())


async def test_an_account_that_was_made_during_a_rollback_is_not_deleted(world, backup):
    file, north = backup(), world.person("North")
    await north.say("/start")
    await delete(north)
    upgrade = await roll_back_to(world, file)
    await north.say("/start")
    await upgrade()
    assert "North" in dump(world)


async def test_a_ban_that_was_given_during_a_rollback_is_not_shortened(world, backup):
    moderator, north = await world.moderator(), world.person("North")
    await north.say("/start")
    file = backup()
    await moderator.browse(file_of(world, north), "Ban for a day", "Other abuse")
    upgrade = await roll_back_to(world, file)
    await ban(world, moderator, north)
    await upgrade()
    await world.wait(2 * 24 * 3600)
    assert await is_banned(north)
