"""How one server is set up."""

from dataclasses import dataclass, field
from pathlib import Path

from platformdirs import user_data_path

from minewise.race import Timing
from minewise.store.contract import KEPT_MS


@dataclass(frozen=True)
class Options:
    host: str = "localhost"
    data_dir: Path = field(default_factory=lambda: user_data_path("minewise", appauthor=False))
    redis: str | None = None
    profiles: bool = False
    """Whether to offer profiles and ranks."""
    database: str | None = None
    """PostgreSQL's URL. With none, profiles are in SQLite in the data folder."""
    public_url: str | None = None
    """Scheme, host and port, with no slash at the end."""
    trusted_proxies: tuple[str, ...] = ()
    device_coach: bool = False
    """Whether to build the coach that browsers keep for offline play, and to offer it."""
    timing: Timing = field(default_factory=Timing)
    kept_ms: int = KEPT_MS

    @property
    def database_place(self) -> Path | str:
        return self.database or self.data_dir / "profiles.sqlite3"
