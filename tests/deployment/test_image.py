"""The image's entry point and settings, as far as they can be run without Docker."""

import json
import os
import re
import subprocess
import sys

import pytest

from tests.deployment.server import CHECKOUT

DOCKERFILE = (CHECKOUT / "Dockerfile").read_text()
EXAMPLE = dict(re.findall(r"^#?([A-Z_]+)=(.*)", (CHECKOUT / ".env.example").read_text(), re.M))
# Stands in for `durak`, so that the test listens on no public address.
PRINT_HOSTS = f"""#!{sys.executable}
import sys
from bot.settings import load_settings
settings = load_settings()
print(settings.app_host, settings.webhook_host, settings.metrics_host, sys.argv[1:])
"""


@pytest.mark.parametrize(
    ("env_file", "app_host"),
    [({}, "0.0.0.0"), (EXAMPLE, "0.0.0.0"), ({"APP_HOST": '"127.0.0.1"'}, "127.0.0.1")],
    ids=["no settings", "the whole example", "a chosen host"],
)
def test_every_port_can_be_reached_from_outside_unless_a_host_is_chosen(
    tmp_path, env_file, app_host
):
    (program := tmp_path / "durak").write_text(PRINT_HOSTS)
    program.chmod(0o755)
    entry_point = json.loads(re.search(r"^ENTRYPOINT (.*)", DOCKERFILE, re.M)[1])
    said = subprocess.check_output(
        [*entry_point, "backup", "a b.db"],
        cwd=tmp_path,
        env={"PATH": f"{tmp_path}:{os.defpath}"} | env_file,
        text=True,
    )
    assert said == f"{app_host} 0.0.0.0 0.0.0.0 ['backup', 'a b.db']\n"
