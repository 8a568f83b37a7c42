"""Every ending settles stakes, rating and statistics in one transaction."""

from storage.database import Transaction
from tests.bot.story.people import from_bot, showing
from tests.bot.story.scripts import FOUR, FOUR_RULES, PAIR, bout, play_four, rated_win

BOOKS = (
    "transfers",
    "balances",
    "results",
    "rating_changes",
    "scores",
    "tallies",
    "achievements",
    "games",
    "moves",
)


def credits(world, people):
    return [world.money(person)[0] for person in people]


async def test_winners_share_the_fools_stake_by_place(world):
    people = await world.game(FOUR, FOUR_RULES)
    assert credits(world, people) == [900] * 4
    await play_four(people)
    assert credits(world, people) == [1051, 1033, 1016, 900]
    assert "🥇 ⚪ North · +51 💰 +57 📈\n🥈 ⚪ East · +33 💰 +50 📈" in world.last
    assert "🤡 ⚪ West · −100 💰" in world.last
    assert "First win" in people[0].last
    assert "All six" in people[1].last


async def test_a_draw_returns_all_stakes(world):
    people = await world.game(FOUR, FOUR_RULES)
    await play_four(people, draw=True)
    assert credits(world, people) == [1000] * 4
    assert "All stakes are returned" in world.last


async def test_an_early_surrender_pays_but_is_not_rated(world):
    north, east = await world.game(PAIR, "stake=250")
    await east.surrender()
    assert credits(world, [north, east]) == [1250, 750]
    assert "No rating" in world.last
    assert "📈" not in world.last
    await north.browse("/rating", "Wins")
    assert "The first place is free" in north.last


async def test_a_timeout_pays_like_a_surrender(world):
    north, east = await world.game(PAIR)
    await bout(north, east, "6♠/Take 7♥/Take")
    await world.wait(70, step=10)
    assert "East · +100 💰 +66 📈" in world.last


async def test_a_staked_game_stops_only_if_all_agree(world):
    north, east = await world.game(PAIR)
    await north.say("/stop", world.group)
    await north.tap("Stop the game", world.group)
    assert "unless all its players agree" in world.last
    await north.play("Agree to stop")
    assert credits(world, [north, east]) == [900, 900]
    await world.restart()
    await east.play("Agree to stop")
    assert "Nobody lost" in north.last
    assert "Nobody lost" in world.last
    assert credits(world, [north, east]) == [1000, 1000]
    await north.say("/history")
    assert "East · stopped" in north.last
    await north.tap("✋ №1")
    assert "The game was stopped" in north.last


async def test_if_one_will_not_stop_the_game_finishes_in_private_and_the_group_hears_how(world):
    north, east = await world.game(PAIR)
    await north.say("/stop", world.group)
    await north.tap("Stop the game", world.group)
    await east.play("Play on")
    assert not showing(north.chat, "Agree to stop")
    assert not any("was stopped" in message.text for message in from_bot(world.group))
    calls = len(world.calls_to(world.group))
    await north.play("6♠")
    assert len(world.calls_to(world.group)) == calls
    await north.surrender()
    assert credits(world, [north, east]) == [900, 1100]
    assert "North is the fool" in world.last
    assert "East · +100 💰" in world.last


async def test_whoever_cannot_cover_the_stake_is_told_and_the_host_may_drop_it(world):
    north, east = await world.gather()
    world.set_money(east, 200)
    await north.say("/durak stake=250", world.group)
    toast = await east.tap("Join", world.group)
    assert "The stake is 250 credits, and you have 200. Send me /bonus" in toast
    assert "Cannot cover the stake: East" in world.last
    await north.tap("Play without a stake", world.group)
    await east.tap("Join", world.group)
    await north.tap("Start", world.group)
    assert "Trumps" in east.sees


async def test_whoever_is_short_at_the_start_gets_up_and_the_others_play(world):
    north, east, south = await world.gather(3)
    await world.seat([north, east, south])
    world.set_money(south, 40)
    await north.tap("Start", world.group)
    assert "You cannot cover the stake of 100 💰" in south.last
    await north.tap("Start", world.group)
    assert credits(world, [north, east, south]) == [900, 900, 40]


async def test_a_rematch_does_not_wait_for_one_who_cannot_cover_it(world):
    north, east, south = await world.game("6S | 7S | 8S", "stake=1000")
    await south.surrender()
    assert "you have 100. Send me /bonus" in await south.tap("Rematch")
    await north.tap("Rematch")
    await east.tap("Rematch")
    assert showing(world.group, "Play without a stake")
    await north.tap("Start", world.group)
    assert credits(world, [north, east, south]) == [500, 500, 100]


async def test_whoever_joins_on_terms_that_have_changed_must_agree_to_the_new(world):
    north, east = await world.gather()
    await north.say("/durak stake=0", world.group)
    old = showing(world.group, "Join").buttons[0][0].data
    await north.tap("Rules", world.group)
    await north.tap("1,000 💰", world.group)
    await east.send(old, showing(world.group, "Join"))
    await north.tap("Start", world.group)
    assert credits(world, [east]) == [1000]
    await east.tap("Ready")
    assert credits(world, [east]) == [0]


async def test_a_broke_player_is_topped_up_on_joining_at_most_every_four_hours(world):
    north, east = await world.gather()
    world.set_money(east, 30)
    await world.deal([north, east])
    await east.surrender()
    await north.say("/durak", world.group)
    assert "you have 0" in await east.tap("Join", world.group)
    await world.wait(4 * 3600)
    await world.seat([north, east])
    assert credits(world, [east]) == [100]


async def test_nobody_is_topped_up_who_still_has_a_stake_in_a_game(world):
    people = await world.gather(4)
    world.set_money(people[0], 100)
    await world.deal(people, FOUR, FOUR_RULES)
    await bout(*people[:2], "9♠/J♠ 9♥/J♥ 9♦/10♦ 9♣/10♣ 10♠/Q♠ 10♥/Q♥")
    await people[0].say("/durak stake=0", world.group)
    assert credits(world, people[:1]) == [0]


async def test_the_bonus_comes_once_a_utc_day(world):
    (north,) = await world.gather(1)
    await north.say("/bonus")
    await north.say("/bonus")
    assert "You have had today's bonus" in north.last
    assert world.money(north) == (1300, 55)
    await world.wait(86_400 - world.pace.now() % 86_400 + 1)
    await north.say("/bonus", world.group)
    assert world.money(north) == (1600, 60)


async def test_only_three_surrenders_a_week_to_one_person_are_rated(world):
    north, east = await world.gather()
    for _ in range(4):
        await rated_win(world, north, east)
    assert world.sql("SELECT points FROM results WHERE credits > 0") == [(66,), (66,), (66,), (0,)]
    assert "Only three games a week" in world.last


class Saboteur:
    """Fails the nth statement of the transaction that changes a game."""

    def __init__(self, monkeypatch):
        self.left = None
        for name in ("all", "queue"):
            monkeypatch.setattr(Transaction, name, self._guarded(getattr(Transaction, name)))
        monkeypatch.setattr(Transaction, "queue_many", self._one_by_one)

    @staticmethod
    def _one_by_one(tx, sql, rows):
        for row in rows:
            tx.queue(sql, row)

    def _guarded(self, original):
        def guarded(tx, sql, values=()):
            tx.doomed = getattr(tx, "doomed", False) or " tables " in sql
            if self.left is not None and tx.doomed:
                self.left -= 1
                if self.left < 0:
                    # SQLite itself fails here, after making the writes that came before.
                    self.left, sql, values = None, "SELECT * FROM a_full_disk", ()
            return original(tx, sql, values)

        return guarded

    async def fail_each_in_turn(self, world, act):
        """Returns how many statements there were."""
        world.expects_errors = True

        def books():
            phases = world.sql("SELECT phase FROM tables"), world.sql("SELECT rating FROM players")
            return phases, [world.sql(f"SELECT * FROM {table}") for table in BOOKS]

        before = books()
        for number in range(200):
            self.left = number
            if "went wrong" not in await act():
                self.left = None
                return number
            assert books() == before
        raise AssertionError("it never succeeded")


async def test_a_deal_is_stored_whole_or_not_at_all(world, monkeypatch):
    north, east = await world.gather()
    await world.seat([north, east])
    saboteur = Saboteur(monkeypatch)
    assert await saboteur.fail_each_in_turn(world, lambda: north.tap("Start", world.group)) >= 7
    assert credits(world, [north, east]) == [900, 900]


async def test_a_settlement_is_stored_whole_or_not_at_all(world, monkeypatch):
    north, east = await world.game(PAIR)
    await bout(north, east, "6♠/Take 7♥/Take")
    await east.play("More", "Surrender")
    saboteur = Saboteur(monkeypatch)
    assert await saboteur.fail_each_in_turn(world, lambda: east.tap("Yes, surrender")) >= 30
    assert credits(world, [north, east]) == [1100, 900]
    assert "+100 💰 +66 📈" in north.last
    assert north.heard.count("is the fool") == 1
