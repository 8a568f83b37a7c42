"""The socket's models, what is really sent, and the page's types all agree."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from bot.miniapp.frames import Frame
from bot.miniapp.pages import STATIC
from scripts import generate_protocol
from tests.bot.miniapp.steps import open_apps, play_out

ROOT = Path(__file__).parents[3]
needs_npm = pytest.mark.skipif(not (ROOT / "node_modules").exists(), reason="run `npm ci`")

USES = """\
/** @param {import("./socket.js").Ask} ask @param {import("./protocol.js").TableFrame} frame */
export function use(ask, frame) {
  ask({ type: "move", seq: frame.seq, move: frame.legal[0] });
  ask({ type: "dance" }); // wrong
  ask({ type: "move", seq: frame.seq }); // wrong
  ask({ type: "computer", level: "unbeatable" }); // wrong
  ask({ type: "quick", team: true }); // wrong
  ask({ type: "say", text: frame.talon }); // wrong
  return frame.secret; // wrong
}
"""


@pytest.mark.slow
@needs_npm
def test_the_pages_types_are_those_of_the_models():
    stored = generate_protocol.TYPES.read_text(encoding="utf-8")
    assert stored == generate_protocol.typescript(), "run scripts/generate_protocol.py"


@pytest.mark.slow
@needs_npm
def test_a_page_that_strays_from_the_protocol_fails_its_type_check(tmp_path):
    for name in ("protocol.d.ts", "socket.js", "visit.js"):
        shutil.copy(STATIC / name, tmp_path)
    (tmp_path / "uses.js").write_text(USES)
    config = {"extends": str(ROOT / "tsconfig.json"), "include": ["."]}
    (tmp_path / "tsconfig.json").write_text(json.dumps(config))
    tsc = ["node", ROOT / "node_modules/typescript/bin/tsc"]
    errors = subprocess.run(tsc, cwd=tmp_path, capture_output=True, text=True).stdout.splitlines()
    places = [error.partition(",")[0] for error in errors if not error.startswith(" ")]
    lines = enumerate(USES.splitlines(), 1)
    assert places == [f"uses.js({number}" for number, line in lines if line.endswith("wrong")]


@pytest.mark.world(mini_app=True)
async def test_every_frame_from_home_to_the_result_is_just_what_its_model_says(world):
    people = await world.gather()
    pages = await open_apps(world, people)
    await world.seat(people, "deck=24")
    await pages[0].ask("start")
    await play_out(world, pages)
    model, frames = TypeAdapter(Frame), pages[0].frames
    assert {frame["type"] for frame in frames} == {"home", "lobby", "table"}
    for frame in frames:
        read = model.validate_json(json.dumps(frame), strict=True)
        assert model.dump_python(read, mode="json") == frame
