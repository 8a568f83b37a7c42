"""What the page posts."""

from typing import Annotated, TypeVar

from aiohttp import web
from pydantic import BaseModel, Field, NonNegativeInt, StringConstraints, ValidationError

from bot import locales
from bot.sandbox import limits

NAME_LENGTH = 64
# French is not translated: it shows what a speaker of an unsupported language sees.
LANGUAGES = locales.LANGUAGES | {"fr": "Français"}


class Form(BaseModel, str_strip_whitespace=True):
    pass


class Language(Form):
    language: Annotated[str, Field(pattern=f"^({'|'.join(LANGUAGES)})$")]


class Newcomer(Language):
    name: Annotated[str, StringConstraints(min_length=1, max_length=NAME_LENGTH)]


class Words(Form):
    text: Annotated[str, StringConstraints(min_length=1, max_length=limits.TEXT_LENGTH)]
    reply_to: int = 0


class Query(Form):
    text: Annotated[str, StringConstraints(max_length=limits.INLINE_QUERY_LENGTH)] = ""


class Pick(Form):
    index: NonNegativeInt


class Tap(BaseModel):
    data: Annotated[str, StringConstraints(min_length=1, max_length=limits.CALLBACK_DATA_BYTES)]


class Link(Form):
    url: str


class Launch(Form):
    start_param: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{0,512}$")] = ""


class Refund(Form):
    charge: str


F = TypeVar("F", bound=BaseModel)


async def read(request: web.Request, form: type[F]) -> F:
    try:
        return form.model_validate_json(await request.read())
    except ValidationError as error:
        first = error.errors()[0]
        raise web.HTTPBadRequest(text=": ".join(map(str, [*first["loc"], first["msg"]]))) from None
