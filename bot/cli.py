"""The `durak` command."""

import argparse
import sys
from collections.abc import Sequence
from datetime import UTC, date, datetime
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

from bot.errors import OperatorError
from bot.paths import shell_path

if TYPE_CHECKING:
    from bot.settings import Settings

# Each command imports what it needs when it runs: aiogram alone takes seconds to load.
# It returns its exit status, or None for success.


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        return options.command(options) or 0
    except OperatorError as error:
        print(f"durak: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="durak",
        description="Durak for Telegram. With no command, run the bot with the settings "
        "from the environment or .env.",
    )
    parser.add_argument("--version", action="version", version=version("durak-bot"))
    parser.set_defaults(command=_run)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    sandbox = commands.add_parser("sandbox", help="play in a browser, with no token or network")
    sandbox.add_argument("--port", type=int, default=8080, metavar="N", help="default: 8080")
    sandbox.add_argument(
        "--data", type=_path, metavar="FOLDER", help="keep people, games and statistics here"
    )
    sandbox.set_defaults(command=_sandbox)

    gateway = commands.add_parser("gateway", help="serve the Mini App for a bot at NATS_URL")
    gateway.set_defaults(command=_gateway)

    worker = commands.add_parser("worker", help="think and draw for a bot at NATS_URL")
    worker.set_defaults(command=_worker)

    arena = commands.add_parser("arena", help="measure computer player A against B")
    arena.add_argument("a", metavar="A", help="random, greedy, a level, or a character such as fox")
    arena.add_argument("b", metavar="B", help="the player in all other seats")
    arena.add_argument("--games", type=int, required=True, metavar="N")
    arena.add_argument("--players", type=int, default=2, metavar="N", help="default: 2")
    arena.add_argument("--rules", default="", help='as in a record: "transfer=on deck=24"')
    arena.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    arena.add_argument("--records", type=_path, metavar="DIR", help="save each game here")
    arena.set_defaults(command=_arena)

    check = commands.add_parser("check", help="try the settings out, even while the bot runs")
    check.add_argument(
        "--chat", type=int, metavar="ID", help="also send, edit and delete messages in this chat"
    )
    check.set_defaults(command=_check)

    audit = commands.add_parser("audit", help="check the ledger and the ratings")
    audit.set_defaults(command=_audit)

    backup = commands.add_parser("backup", help="copy the database, even while the bot runs")
    backup.add_argument("file", type=_path, metavar="FILE")
    backup.set_defaults(command=_backup)

    restore = commands.add_parser("restore", help="put a copy in the database's place")
    restore.add_argument("file", type=_path, metavar="FILE")
    restore.add_argument(
        "--key-only", action="store_true", help="take only its key, and keep the database"
    )
    restore.set_defaults(command=_restore)

    forget = commands.add_parser("forget-key", help="go on without a key that is lost for good")
    forget.set_defaults(command=_forget_key)

    replay = commands.add_parser("replay", help="play game records through the engine")
    replay.add_argument("files", nargs="+", type=_one_of_many, metavar="FILE")
    replay.add_argument("--json", action="store_true", help="print one JSON line for each file")
    replay.set_defaults(command=_replay)

    review = commands.add_parser("review", help="find the costliest choices in a game record")
    review.add_argument("file", type=_path, metavar="FILE")
    review.add_argument("--seat", type=int, metavar="N", help="default: every seat")
    review.set_defaults(command=_review)

    puzzles = commands.add_parser("puzzles", help="print daily puzzles, with their solutions")
    puzzles.add_argument("--from", dest="first", type=_date, metavar="DATE", help="default: today")
    puzzles.add_argument("--days", type=int, default=1, metavar="N", help="default: 1")
    puzzles.add_argument("--json", action="store_true", help="print one JSON line for each day")
    puzzles.set_defaults(command=_puzzles)
    return parser


def _date(written: str) -> date:
    try:
        return date.fromisoformat(written)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{written!r} is not a date like 2027-01-31") from None


def _path(written: str) -> Path:
    """Expand a path here: a shell leaves `--data=~/games` alone, and systemd uses no shell."""
    try:
        return shell_path(written)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _one_of_many(written: str) -> Path:
    """A path that cannot be expanded is tried as written, so that it does not stop the others."""
    try:
        return shell_path(written)
    except ValueError:
        return Path(written)


def _settings() -> "Settings":
    from bot.operations.misspellings import ignored_settings
    from bot.settings import load_settings

    # First, since a misspelt name may be why a setting is missing.
    for warning in ignored_settings():
        print(f"durak: warning: {warning}", file=sys.stderr)
    return load_settings()


def _run(_: argparse.Namespace) -> None:
    settings = _settings()
    settings.require_token()

    from bot.app import run

    run(settings)


def _gateway(_: argparse.Namespace) -> None:
    settings = _settings()

    from bot.cluster.gateway import RemoteGateway
    from bot.operations.process import run_service

    run_service(settings, RemoteGateway(settings).run())


def _worker(_: argparse.Namespace) -> None:
    settings = _settings()

    from bot.cluster.jobs import work
    from bot.operations.process import run_service

    run_service(settings, work(settings))


def _replay(options: argparse.Namespace) -> int:
    from bot.commands.replay import replay

    return replay(options.files, as_json=options.json)


def _review(options: argparse.Namespace) -> None:
    from bot.commands.review import review_record

    review_record(options.file, options.seat)


def _puzzles(options: argparse.Namespace) -> None:
    from bot.commands.puzzles import print_puzzles

    print_puzzles(options.first or datetime.now(UTC).date(), options.days, as_json=options.json)


def _audit(_: argparse.Namespace) -> int:
    from bot.commands.audit import audit

    return audit(_settings().database_path)


def _check(options: argparse.Namespace) -> int:
    settings = _settings()

    from bot.commands.check import check

    return check(settings, options.chat)


def _restore(options: argparse.Namespace) -> None:
    from bot.commands.restore import restore, restore_key

    (restore_key if options.key_only else restore)(options.file, _settings().database_path)


def _forget_key(_: argparse.Namespace) -> None:
    from bot.commands.restore import give_up_key

    give_up_key(_settings().database_path)


def _backup(options: argparse.Namespace) -> None:
    from bot.operations.backups import back_up

    back_up(_settings().database_path, options.file)
    print(f"Backed up to {options.file}. It holds the key too, so keep it private.")


def _sandbox(options: argparse.Namespace) -> None:
    from bot.commands.sandbox import demo

    demo(options.port, options.data)


def _arena(options: argparse.Namespace) -> None:
    from bot.commands.arena import arena

    arena(
        options.a,
        options.b,
        options.games,
        options.players,
        options.rules,
        options.seed,
        options.records,
    )
