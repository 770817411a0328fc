"""What a league's owner decides, and how its games' screens look."""

from functools import lru_cache

from pydantic import Field

from app.club.brand import Brand
from app.games.models import StoredGame
from app.leagues.models import League
from common.documents import Format
from common.locales import Currency, LocaleName, TimeZone
from common.values import Flag, Frozen, Picture


class LeagueOptions(Frozen):
    public: Flag = Field(default=False, description="Anyone with the link may see its page.")
    show_money: Flag = Field(default=False, description="The page has prices, prizes and the fund.")
    sign_ups: Flag = Field(default=False, description="The page takes sign-ups for coming nights.")
    locale: LocaleName = "en_US"
    currency: Currency = Field(default="USD", description="That of imported nights.")
    time_zone: TimeZone | None = None
    logo: Picture | None = None
    brand: Brand | None = Field(default=None, description="Its games' built-in layouts take it on.")

    @property
    def uploads(self) -> list[str]:
        return [*filter(None, [self.logo]), *(self.brand.uploaded_fonts if self.brand else ())]


OPTIONS_FORMAT = Format("league", LeagueOptions)
_read = lru_cache(maxsize=256)(OPTIONS_FORMAT.read)


def options_of(league: League) -> LeagueOptions:
    return _read(league.options)


def brand_for(stored: StoredGame) -> Brand | None:
    return options_of(stored.night.league).brand if stored.night else None
