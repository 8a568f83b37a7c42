"""Every command refuses the wrong person. A command is a method whose first argument is `actor`."""

import inspect
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

import pytest

import bot.core
from bot.core.people.rights import Rights
from bot.core.refusals import Refused
from tests.bot.core.rights.rows import MODERATOR_TELEGRAM_ID, Cast

FEATURES = [
    import_module(f"{__package__}.{file.stem}")
    for file in sorted(Path(__file__).parent.glob("of_*.py"))
]
ROWS = [row for feature in FEATURES for row in feature.ROWS]

pytestmark = pytest.mark.bench(
    admin_ids={MODERATOR_TELEGRAM_ID}, payments=True, operator_contact="@op"
)


def commands():
    for module in walk_packages(bot.core.__path__, "bot.core."):
        for _, kind in inspect.getmembers(import_module(module.name), inspect.isclass):
            for name, method in inspect.getmembers(kind, inspect.isfunction):
                takes_an_actor = list(inspect.signature(method).parameters)[1:2] == ["actor"]
                if takes_an_actor and not name.startswith("_") and kind is not Rights:
                    yield method


def bound(core, command):
    """The command of the service that the core has built."""
    services = [core]
    for service in services:
        if getattr(type(service), command.__name__, None) is command:
            return getattr(service, command.__name__)
        parts = (part for name, part in vars(service).items() if not name.startswith("_"))
        services += (
            p for p in parts if type(p).__module__.startswith("bot.core") and hasattr(p, "__dict__")
        )
    raise LookupError(command)


def stored(bench):
    """Telegram's word of a ban is noted in `groups.expelled`, also when it leads to a refusal."""
    names = [name for (name,) in bench.sql("SELECT name FROM sqlite_schema WHERE type = 'table'")]
    columns = "SELECT group_concat(name) FROM pragma_table_info(?) WHERE name != 'expelled'"
    return {n: bench.sql(f"SELECT {bench.sql(columns, n)[0][0]} FROM {n}") for n in names}


def test_no_command_is_missing_from_the_table():
    listed = {row.command for row in ROWS} | {c for feature in FEATURES for c in feature.ANYONE}
    assert sorted(each.__qualname__ for each in set(commands()) ^ listed) == []


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row.command.__qualname__)
async def test_a_command_refuses_the_wrong_people_and_serves_the_right_one(bench, row):
    cast = await Cast().gather(bench)
    arguments, command = await row.arrange(bench, cast), bound(bench.core, row.command)

    async def run(part):
        if isinstance(arguments, dict):
            return await command(getattr(cast, part), **arguments)
        return await command(getattr(cast, part), *arguments)

    before = stored(bench)
    for part in row.wrong.split():
        with pytest.raises(Refused):
            await run(part)
        assert stored(bench) == before, f"{part} changed something"
    await run(row.right)
