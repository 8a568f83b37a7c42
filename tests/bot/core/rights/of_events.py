from bot.core.events.registry import Registry
from bot.core.events.repeats import Repeats
from engine.table import EventKind
from tests.bot.core.rights.rows import Row


def rows(kind, organiser, not_organisers, not_welcome):
    async def new(bench, cast):
        return kind, cast.group if organiser == "admin" else None

    async def a_form(bench, cast):
        return *await new(bench, cast), int(bench.now) + 7200, {"deck": "24"}

    async def drafted(bench, cast):
        draft = bench.core.events.registry.draft(getattr(cast, organiser), *await new(bench, cast))
        return ((await draft).event.token,)

    async def an_option(bench, cast):
        return *await drafted(bench, cast), "deck", "24"

    async def a_start(bench, cast):
        return *await drafted(bench, cast), int(bench.now) + 7200

    async def announced(bench, cast):
        [token] = await drafted(bench, cast)
        await bench.core.events.registry.announce(getattr(cast, organiser), token)
        return (token,)

    async def entered(bench, cast):
        [token] = await announced(bench, cast)
        await bench.core.events.registry.sign_up(cast.member, token)
        return (token,)

    return [
        Row(Registry.draft, new, organiser, not_organisers),
        Row(Registry.choose, an_option, organiser, not_organisers),
        Row(Registry.schedule, a_start, organiser, not_organisers),
        Row(Registry.announce, drafted, organiser, not_organisers),
        Row(Registry.announce_at_once, a_form, organiser, not_organisers),
        Row(Registry.cancel, entered, organiser, not_organisers),
        Row(Registry.sign_up, announced, "member", not_welcome),
        Row(Registry.withdraw, entered, "member", "guest admin moderator"),
    ]


IN_A_GROUP = "admin", "member outsider moderator banned", "banned barred expelled"
ROWS = [
    *rows(EventKind.NIGHT, *IN_A_GROUP),
    *rows(EventKind.TOURNAMENT, *IN_A_GROUP),
    *rows(EventKind.TOURNAMENT, "moderator", "member admin banned", "banned"),
]
ANYONE = [Repeats.stop_asking]
