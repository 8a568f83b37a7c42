"""Telegram's dialect of HTML: markup in, plain text and entities out.

`html.parser` will not do, since it forgives the very mistakes that Telegram refuses.
"""

import re
import sys

from bot.sandbox.errors import ApiError, bad_request
from bot.sandbox.limits import utf16_length
from bot.sandbox.model import Content, Json

TAGS = {
    "a": "text_link",
    "b": "bold",
    "blockquote": "blockquote",
    "code": "code",
    "del": "strikethrough",
    "em": "italic",
    "i": "italic",
    "ins": "underline",
    "pre": "pre",
    "s": "strikethrough",
    "span": "spoiler",
    "strike": "strikethrough",
    "strong": "bold",
    "tg-emoji": "custom_emoji",
    "tg-spoiler": "spoiler",
    "tg-time": "date_time",
    "u": "underline",
}
NAMED_CHARACTERS = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}

CHARACTER = re.compile(r"&(?:(lt|gt|amp|quot)|#([0-9]{1,7})|#x([0-9a-fA-F]{1,6}));")
ATTRIBUTE = re.compile(r"""\s+([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([\w.-]+)))?""")
TOKEN = re.compile(
    r"(?P<text>[^<]+)"
    r"|</(?P<end>[^\s>]*)\s*(?P<end_closed>>)?"
    rf"|<(?P<start>[^\s>]*)(?P<attributes>(?:{ATTRIBUTE.pattern})*)\s*(?P<start_closed>>)?"
)
TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")
COMMAND = re.compile(r"/[A-Za-z0-9_]{1,64}(@\w+)?")


def parse(source: str, parse_mode: str | None) -> Content:
    """The text and entities that `source` shows as, less the white space around it."""
    if not parse_mode:
        return Content(source.strip(), source)
    if parse_mode.lower() != "html":
        raise bad_request("unsupported parse_mode")
    text, entities = _Parser(source).run()
    return Content(text.strip(), source, _trimmed(entities, text))


def typed(text: str) -> Content:
    """What a person types has no markup, but a leading command is marked."""
    command = COMMAND.match(text)
    entities = [{"type": "bot_command", "offset": 0, "length": command.end()}] if command else []
    return Content(text, text, entities)


class _Parser:
    def __init__(self, source: str) -> None:
        self._source = source
        self._text = ""
        self._open: list[tuple[str, Json]] = []
        self._entities: list[Json] = []

    def run(self) -> tuple[str, list[Json]]:
        for token in TOKEN.finditer(self._source):
            if token["text"]:
                self._text += _unescape(token["text"])
            elif token["end"] is None:
                self._start(token)
            else:
                self._end(token)
        if self._open:
            tag, _ = self._open[-1]
            raise _refusal(f'Can\'t find end tag corresponding to start tag "{tag}"')
        return self._text, self._entities

    def _start(self, token: re.Match[str]) -> None:
        tag = token["start"].lower()
        if tag not in TAGS:
            raise _refusal(f'Unsupported start tag "{tag}" {self._place(token)}')
        if not token["start_closed"]:
            raise _refusal(f"Unclosed start tag {self._place(token)}")
        attributes = {
            name.lower(): _unescape("".join(spellings))
            for name, *spellings in ATTRIBUTE.findall(token["attributes"])
        }
        entity = {"type": TAGS[tag], "offset": utf16_length(self._text)} | _details(tag, attributes)
        self._open.append((tag, entity))
        self._entities.append(entity)

    def _end(self, token: re.Match[str]) -> None:
        if not self._open:
            raise _refusal(f"Unexpected end tag {self._place(token)}")
        if not token["end_closed"]:
            raise _refusal(f"Unclosed end tag {self._place(token)}")
        tag, entity = self._open.pop()
        if token["end"].lower() != tag:
            raise _refusal(
                f"Unmatched end tag {self._place(token)}, "
                f'expected "</{tag}>", found "</{token["end"]}>"'
            )
        entity["length"] = utf16_length(self._text) - entity["offset"]

    def _place(self, token: re.Match[str]) -> str:
        return f"at byte offset {len(self._source[: token.start()].encode())}"


def _details(tag: str, attributes: dict[str, str]) -> Json:
    """The entity's fields that come from the tag's attributes."""
    match tag:
        case "a":
            if not attributes.get("href"):
                raise _refusal('Tag "a" must have attribute "href"')
            return {"url": attributes["href"]}
        case "span" if attributes.get("class") != "tg-spoiler":
            raise _refusal('Tag "span" must have class "tg-spoiler"')
        case "blockquote" if "expandable" in attributes:
            return {"type": "expandable_blockquote"}
        case "tg-emoji":
            if not attributes.get("emoji-id", "").isdecimal():
                raise _refusal("Invalid custom emoji identifier specified")
            return {"custom_emoji_id": attributes["emoji-id"]}
        case "tg-time":
            unix, time_format = attributes.get("unix", ""), attributes.get("format", "")
            if not unix.isdecimal() or not TIME_FORMAT.fullmatch(time_format):
                raise _refusal("Invalid date or date format specified")
            return {"unix_time": int(unix), "date_time_format": time_format}
    return {}


def _unescape(text: str) -> str:
    """Telegram knows four names and the numbers. Anything else, `&nbsp;` too, shows as typed."""

    def character(reference: re.Match[str]) -> str:
        name, decimal, hexadecimal = reference.groups()
        if name:
            return NAMED_CHARACTERS[name]
        code = int(decimal) if decimal else int(hexadecimal, 16)
        is_character = 0 < code <= sys.maxunicode and not 0xD800 <= code <= 0xDFFF
        return chr(code) if is_character else reference[0]

    return CHARACTER.sub(character, text)


def _trimmed(entities: list[Json], text: str) -> list[Json]:
    """The entities as they lie on the stripped text, less those left empty."""
    shift = utf16_length(text) - utf16_length(text.lstrip())
    size = utf16_length(text.strip())
    kept = []
    for entity in entities:
        start = max(entity["offset"] - shift, 0)
        end = min(entity["offset"] + entity["length"] - shift, size)
        if start < end:
            kept.append(entity | {"offset": start, "length": end - start})
    return kept


def _refusal(reason: str) -> ApiError:
    return bad_request(f"can't parse entities: {reason}")
