"""Write the page's types, protocol.d.ts, from the models of the Mini App's socket.

Run it after changing a request or a frame: `uv run python scripts/generate_protocol.py`.
It needs `npm ci`.
"""

import json
import re
import subprocess
import sys
from pathlib import Path
from shutil import which
from typing import get_type_hints

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from typing_extensions import TypeAliasType, TypedDict

from bot.miniapp import frames, queries, requests
from bot.miniapp.replies import REPLIERS

ROOT = Path(__file__).parent.parent
TYPES = ROOT / "bot/miniapp/static/protocol.d.ts"
BANNER = "// Made by scripts/generate_protocol.py from the models of bot/miniapp. Do not edit."

# A plain union has no name at run time, and the page refers to these by name.
Frame = TypeAliasType("Frame", frames.Frame)
Action = TypeAliasType("Action", requests.Action)
Signal = TypeAliasType("Signal", requests.Signal | requests.Hello)
Query = TypeAliasType("Query", queries.Query)
Replies = TypedDict(
    "Replies", {name: get_type_hints(reply)["return"] for name, reply in REPLIERS.items()}
)
Message = Frame | frames.Answer | frames.Pong | Action | Signal | Query | frames.Reply | Replies


class Schema(GenerateJsonSchema):
    """As json2ts needs it."""

    def field_title_should_be_set(self, schema):
        return False  # each title would become a type of its own

    def tuple_schema(self, schema):
        made = super().tuple_schema(schema)
        if "prefixItems" in made:  # json2ts knows only the older name
            made["items"] = made.pop("prefixItems")
        return made


def typescript() -> str:
    adapter = TypeAdapter(Message, config={"use_attribute_docstrings": True})
    schema = adapter.json_schema(schema_generator=Schema) | {"title": "Message"}
    options = "--no-additionalProperties", "--no-format", f"--bannerComment={BANNER}"
    text = through(json.dumps(schema), "json2ts", *options)
    # A short comment gets one line. So does a short type, unless it is an interface.
    text = re.sub(r"/\*\*\n \* (.*)\n \*/", r"/** \1 */", text)
    text = re.sub(r"^export interface (\w+)", r"export type \1 =", text, flags=re.MULTILINE)
    return through(text, "biome", "format", f"--stdin-file-path={TYPES}")


def through(text: str, tool: str, *options: str) -> str:
    program = which(tool, path=ROOT / "node_modules/.bin") or sys.exit(f"No {tool}: run `npm ci`.")
    return subprocess.check_output([program, *options], input=text, encoding="utf-8", cwd=ROOT)


if __name__ == "__main__":
    TYPES.write_text(typescript(), encoding="utf-8", newline="\n")
