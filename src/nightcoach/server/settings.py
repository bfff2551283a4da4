"""Everything that an operator can set. Each field is also read from the variable `NIGHTCOACH_<NAME>`."""

import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

import msgspec
from msgspec import Meta, field
from platformdirs import user_data_dir

from nightcoach.host.settings import HostSettings, Many, Positive
from nightcoach.server.proxies import networks

_PREFIX = "NIGHTCOACH_"


class Settings(HostSettings, frozen=True, kw_only=True):
    host: str = "0.0.0.0"
    port: Annotated[int, Meta(ge=0, le=65535)] = 8000
    data: str = field(default_factory=lambda: user_data_dir("nightcoach", appauthor=False))
    database: str = ""
    """A PostgreSQL URL. Without one, the store is SQLite in `data`."""
    public_url: str = ""
    """Where players reach the server, if that is not this machine's own address."""
    proxies: str = ""
    """The addresses or networks, between commas, whose `X-Forwarded-For` is believed."""
    share: bool = False
    """Open a tunnel, with cloudflared unless `share_via` is given."""
    share_via: str = ""
    """Where ssh takes the tunnel."""
    share_port: Annotated[int, Meta(ge=1, le=65535)] | None = None
    """The port there."""

    log: Literal["text", "json"] = "text"
    metrics_host: str = "127.0.0.1"
    metrics_port: Annotated[int, Meta(ge=1, le=65535)] | None = None

    max_connections: Many = 20_000
    rate_scale: Positive = 1.0
    """Scales every limit on how often something may be asked."""

    def __post_init__(self) -> None:
        url = urlsplit(self.public_url)
        if self.public_url and (url.scheme not in ("http", "https") or not url.hostname or url.query or url.fragment):
            raise ValueError(f"the public URL must look like https://example.org/games/, not {self.public_url}")
        if self.database and not self.database.startswith(("postgresql://", "postgres://")):
            raise ValueError("the database must look like postgresql://user@host/name; SQLite needs only --data DIR")
        if self.share_via and not re.fullmatch(r"[^\s-]\S*", self.share_via):
            raise ValueError(
                f"--share-via must look like me@example.org or ssh://me@example.org:22, not {self.share_via}"
            )
        if self.share_port and not self.share_via:
            raise ValueError("--share-port goes only with --share-via")
        if self.share and self.public_url and not self.share_via:
            raise ValueError("cloudflared picks the address, so leave --public-url out, or name a server: --share-via")
        if self.metrics_port == self.port:
            raise ValueError("the metrics need a port of their own")
        try:
            networks(self.proxies)
        except ValueError as error:
            raise ValueError(f"the proxies must look like 127.0.0.1,10.0.0.0/8: {error}") from None

    @property
    def folder(self) -> Path:
        return Path(os.path.expanduser(self.data))  # noqa: PTH111 - Path.expanduser raises for an unknown ~name.

    @classmethod
    def load(cls, **flags: Any) -> "Settings":
        """Flags that are not None, over variables, over defaults. A wrong value raises `ValueError`."""
        values = {name: value for name in cls.__struct_fields__ if (value := os.getenv(_PREFIX + name.upper()))}
        values |= {name: value for name, value in flags.items() if value is not None}
        try:
            return msgspec.convert(values, cls, strict=False)
        except msgspec.ValidationError as error:
            wrong = re.fullmatch(r"(.*) - at `\$\.(\w+)`", str(error))
            if wrong is None:
                raise ValueError(str(error)) from None
            why, name = wrong.groups()
            source = _PREFIX + name.upper() if flags.get(name) is None else "--" + name.replace("_", "-")
            why = "Expected text or json" if name == "log" else why.replace(", got `str`", "").replace(" | null", "")
            raise ValueError(f"{source} cannot be {values[name]}. {why.replace('`', '')}.") from None

    @classmethod
    def unknown_variables(cls) -> list[str]:
        # `nightcoach site` reads NIGHTCOACH_CACHE.
        known = {_PREFIX + name.upper() for name in (*cls.__struct_fields__, "cache")}
        return sorted(name for name in os.environ if name.startswith(_PREFIX) and name not in known)
