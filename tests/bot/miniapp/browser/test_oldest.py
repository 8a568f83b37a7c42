"""The check that keeps the page within what its oldest browsers know."""

import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[4]
SCRIPT = "[1].at(0); ({ at() {} }).at(); structuredClone(1); document.body.inert = /(?<=a)/;"
STYLES = "a:has(b) { translate: 1px; height: 1dvh; place-content: safe center; inset: 0 }"


@pytest.mark.slow
@pytest.mark.skipif(not (ROOT / "node_modules").exists(), reason="run `npm ci`")
def test_a_feature_that_the_oldest_browsers_lack_fails_the_check(tmp_path):
    for name, text in {"a.js": SCRIPT, "a.css": STYLES, "boot.js": "window?.name;"}.items():
        (tmp_path / name).write_text(text)
    command = ["node", ROOT / "scripts/check_browsers.js", tmp_path]
    check = subprocess.run(command, capture_output=True, text=True, check=False)
    assert check.returncode == 1
    assert [line.rpartition(".")[2] for line in check.stderr.splitlines()] == [
        *("at", "structuredClone", "inert", "lookbehind_assertion", "optional_chaining"),
        *("has", "translate", "viewport_percentage_units_dynamic", "safe"),
    ]
