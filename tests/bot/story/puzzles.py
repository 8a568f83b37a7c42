"""Solving a puzzle as a person would, with a look at the solver over their shoulder."""

from bot.core.puzzles import names
from engine import Pass, Take
from engine.ai.choices import card_of
from engine.puzzles.defence import Defence


async def ideas(world, person, name=None):
    """The winning moves of the position that they have reached, and the losing ones."""
    [(player_id,)] = world.sql("SELECT id FROM players WHERE telegram_id = ?", person.user.id)
    player = await world.core.people.players.get(player_id)
    page = await world.core.puzzles.solving.page(player, name and names.parse(name))
    if not page.attempt.is_open:
        return [], []
    winning = Defence(page.game, page.puzzle.seat, lambda: 1).winning(page.game)
    return winning, [m for m in page.game.legal_moves(page.puzzle.seat) if m not in winning]


def written(move):
    return str(move).partition(" ")[2]


async def tap_move(person, move):
    if isinstance(move, Take | Pass):
        rows = [m for m in person.chat.messages.values() if not m.sender][-1].buttons
        return await person.tap(rows[-1][isinstance(move, Pass)].text)
    return await person.tap(card_of(move).label)


async def solve(world, person, name=None):
    for _ in range(30):
        if not (winning := (await ideas(world, person, name))[0]):
            return
        await world.look()
        before = person.last
        assert not await tap_move(person, winning[0])
        assert person.last != before
    raise AssertionError(person.last)


async def slip(world, person, name=None):
    assert not await tap_move(person, (await ideas(world, person, name))[1][0])
