"""Reads a path from `.env` or an option as a shell would: quotes, `~` and variables."""

import os
import re
from pathlib import Path
from string import Template

_QUOTED = re.compile(r"""\s*(["'])(.*)\1(\s+#.*)?\s*""")
# Quotes round a part, a command to run, or a comment.
_SHELL_SYNTAX = re.compile(r"""^'|["`]|\s#\s""")


def unquoted(value: str) -> str:
    """Docker's `--env-file` passes a value on with its quotes, and any comment after them."""
    quoted = _QUOTED.fullmatch(value)
    return quoted[2] if quoted else value


def shell_path(written: str) -> Path:
    """Remove the quotes, and expand `~` and variables. Raises ValueError.

    The name of a file that exists is taken as it stands, however odd it is.
    """
    if os.path.isfile(written):  # noqa: PTH113 (Path's raises for a name that is too long)
        return Path(written)
    text = unquoted(written).strip()
    if odd := _SHELL_SYNTAX.search(text):
        raise ValueError(f"write the path without the {odd[0].strip()} in it")
    try:
        expanded = Template(text).substitute({k: v for k, v in os.environ.items() if v})
        return Path(expanded).expanduser() if expanded.startswith("~") else Path(expanded)
    except KeyError as error:
        raise ValueError(f"${error.args[0]} is not set in the environment") from None
    except ValueError:
        raise ValueError("a $ in a path begins $NAME or ${NAME}, or is written $$") from None
    except RuntimeError:
        raise ValueError(f"{Path(expanded).parts[0]} is no user's home folder") from None
