"""The operator's settings, from the environment or `.env`. `.env.example` explains each."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import (
    AnyUrl,
    BeforeValidator,
    Field,
    HttpUrl,
    PositiveInt,
    Secret,
    SecretStr,
    UrlConstraints,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.errors import OperatorError
from bot.paths import shell_path, unquoted

_TOKEN = re.compile(r"[0-9]+:[A-Za-z0-9_-]+")
_SECRET = re.compile(r"[A-Za-z0-9_-]{16,256}")

LOOPBACK = ("127.0.0.1", "localhost")

Positive = Annotated[float, Field(gt=0, allow_inf_nan=False)]
Price = Annotated[int, Field(ge=0, le=1_000_000)]
Port = Annotated[int, Field(ge=1, le=65_535)]
NatsUrl = Annotated[AnyUrl, UrlConstraints(allowed_schemes=["nats", "tls"], host_required=True)]
LogLevel = Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)]


def _listed(value: object) -> object:
    return re.findall(r"[^\s,\[\]]+", value) if isinstance(value, str) else value


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
        frozen=True,
    )

    bot_token: SecretStr | None = None
    database_path: Path = Path("durak.db")
    bot_api_url: HttpUrl = HttpUrl("https://api.telegram.org")
    bot_api_test: bool = False
    turn_seconds: Annotated[Positive, Field(le=86_400)] = 60
    admin_ids: Annotated[frozenset[PositiveInt], NoDecode, BeforeValidator(_listed)] = frozenset()
    operator_contact: Annotated[str, Field(max_length=200)] = ""
    payments: bool = False
    season_days: Annotated[int, Field(ge=1, le=3650)] | None = None
    undo_coins: Price = 2
    discards_coins: Price = 2
    highlight_coins: Price = 1
    computer_workers: Annotated[int, Field(ge=1, le=64)] = 1
    private_messages_per_minute: Positive = 60
    overall_messages_per_second: Positive | None = None
    webhook_url: HttpUrl | None = None
    webhook_secret: SecretStr | None = None
    webhook_host: str = "127.0.0.1"
    webhook_port: Port = 8081
    app_url: HttpUrl | None = None
    app_host: str = "127.0.0.1"
    app_port: Port = 8082
    nats_url: Secret[NatsUrl] | None = None
    nats_ca_file: Path | None = None

    metrics_host: str = "127.0.0.1"
    metrics_port: Port | None = None
    scheduled_backups: bool = True
    backup_folder: Path | None = None
    backup_hours: Annotated[Positive, Field(le=24 * 366)] = 24
    backups_kept: PositiveInt = 7
    speedup: Positive = 1
    log_level: LogLevel = "INFO"

    @model_validator(mode="before")
    @classmethod
    def _empty_is_unset(cls, values: dict[str, object]) -> dict[str, object]:
        return {
            name: value
            for name, value in values.items()
            if not isinstance(value, str) or unquoted(value).strip()
        }

    @field_validator("*", mode="before")
    @classmethod
    def _read_as_by_a_shell(cls, value: object, info: ValidationInfo) -> object:
        if not isinstance(value, str):
            return value
        is_path = cls.model_fields[str(info.field_name)].annotation in (Path, Path | None)
        return shell_path(value) if is_path else unquoted(value)

    @field_validator("bot_token")
    @classmethod
    def _looks_like_a_token(cls, token: SecretStr | None) -> SecretStr | None:
        if token and not _TOKEN.fullmatch(token.get_secret_value()):
            raise ValueError("it should look like 123456:ABC-xyz, as @BotFather gave it")
        return token

    @field_validator("webhook_secret")
    @classmethod
    def _fits_a_header(cls, secret: SecretStr | None) -> SecretStr | None:
        if secret and not _SECRET.fullmatch(secret.get_secret_value()):
            raise ValueError("it takes 16 to 256 letters, digits, _ or -")
        return secret

    @field_validator("app_url")
    @classmethod
    def _is_a_page(cls, url: HttpUrl | None, info: ValidationInfo) -> HttpUrl | None:
        secure = url and (url.scheme == "https" or url.host in LOOPBACK)
        if url and not secure and not info.data.get("bot_api_test"):
            raise ValueError("Telegram opens only https addresses")
        if url and (url.query or url.fragment):
            raise ValueError("it takes no ? or #")
        # Without the slash, the page's relative addresses would miss its path.
        return url and HttpUrl(f"{str(url).rstrip('/')}/")

    @field_validator("payments")
    @classmethod
    def _has_support(cls, on: bool, info: ValidationInfo) -> bool:
        if on and not info.data.get("operator_contact"):
            raise ValueError("set OPERATOR_CONTACT too, since Telegram requires payment support")
        return on

    @property
    def needs_a_gateway(self) -> bool:
        """With NATS the bot leaves the Mini App to those, unless it is given a port of its own."""
        return bool(self.app_url and self.nats_url) and "app_port" not in self.model_fields_set

    @property
    def nats_is_encrypted(self) -> bool:
        url = self.nats_url and self.nats_url.get_secret_value()
        return bool(url and (url.scheme == "tls" or self.nats_ca_file))

    @property
    def backup_path(self) -> Path:
        """By default each database has its own folder, so no bot deletes another's backups."""
        database = self.database_path
        return self.backup_folder or database.parent / f"{database.stem}-backups"

    @property
    def backup_lifetime(self) -> float:
        """The seconds after which a copy that the bot has made is deleted."""
        return self.backups_kept * self.backup_hours * 3600

    def require_token(self) -> str:
        if not self.bot_token:
            raise OperatorError(
                "BOT_TOKEN is not set. Get a token from @BotFather and put it in .env, "
                "or play in a browser without one: durak sandbox"
            )
        return self.bot_token.get_secret_value()


def load_settings(**overrides: Any) -> Settings:
    try:
        return Settings(**overrides)
    except ValidationError as error:
        # The value itself is left out: it may be the token.
        faults = (
            f"{str(fault['loc'][0]).upper()}: {fault['msg'].removeprefix('Value error, ')}"
            for fault in error.errors()
        )
        raise OperatorError(f"bad setting {'; '.join(faults)}") from None
    except UnicodeDecodeError:
        raise OperatorError(".env is not UTF-8 text; save it as UTF-8") from None
    except OSError as error:
        raise OperatorError(f".env cannot be read: {error.strerror}") from None
