"""The `durak` command."""

import argparse
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from bot.errors import OperatorError

# Each command imports what it needs when it runs: aiogram alone takes seconds to load.


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        return int(options.command(options))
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

    replay = commands.add_parser("replay", help="play game records through the engine")
    replay.add_argument("files", nargs="+", type=Path, metavar="FILE")
    replay.add_argument("--json", action="store_true", help="print one JSON line for each file")
    replay.set_defaults(command=_replay)
    return parser


def _run(_: argparse.Namespace) -> int:
    from bot.settings import load_settings

    settings = load_settings()
    settings.require_token()

    from bot.app import run

    run(settings)
    return 0


def _replay(options: argparse.Namespace) -> int:
    from bot.replay import replay

    return replay(options.files, as_json=options.json)
