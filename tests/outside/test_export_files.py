"""The exports in LibreOffice, in German and in English: `python3 scripts/test.py spreadsheets`."""

import csv
import subprocess
from datetime import datetime
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

import pytest
from openpyxl import load_workbook

NAMES = ["Łukasz Żółć", "=2+2", "Ana;=2+2", "Ana,=2+2", 'Bo;"=2+2";', "Cy, =2+2,", "＝2+2"]
PROFILE = """<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Setup/L10N">
<prop oor:name="ooSetupSystemLocale"><value>{}</value></prop></item></oor:items>"""


class Country(NamedTuple):
    locale: str
    currency: str
    separator: str
    loss: str  # as a workbook shows it


GERMANY = Country("de_DE", "EUR", ";", "-1.012,50 €")
BRITAIN = Country("en_GB", "GBP", ",", "-£1,012.50")


class Office:
    def __init__(self, folder, locale):
        self._folder = folder
        settings = folder / "profile/user/registrymodifications.xcu"
        settings.parent.mkdir(parents=True)
        settings.write_text(PROFILE.format(locale.replace("_", "-")))

    def open_csv(self, files, separators, special_numbers=False):
        """Each file's cells. Special numbers are the times and local dates that Excel detects."""
        codes = "/".join(str(ord(separator)) for separator in separators)
        options = f"--infilter=CSV:{codes},34,76,1,,0,false,{str(special_numbers).lower()}"
        saved = self._convert(files, "csv", options, "--convert-to", "xlsx")
        return {name: load_workbook(saved / f"{name}.xlsx").active for name in files}

    def show_xlsx(self, files):
        """The text that each sheet shows, by names such as results-Sales."""
        every_sheet = "csv:Text - txt - csv (StarCalc):9,34,76,1,,0,false,true,true,false,false,-1"
        saved = self._convert(files, "xlsx", "--convert-to", every_sheet)
        return {
            file.stem: list(csv.reader(file.read_text("utf-8").splitlines(), delimiter="\t"))
            for file in saved.glob("*.csv")
        }

    def _convert(self, files, extension, *options):
        paths = [self._folder / f"{name}.{extension}" for name in files]
        for path, data in zip(paths, files.values(), strict=True):
            path.write_bytes(data)
        saved = Path(mkdtemp(dir=self._folder))
        profile = f"-env:UserInstallation={(self._folder / 'profile').as_uri()}"
        command = ["soffice", profile, "--headless", *options, "--outdir", saved, *paths]
        subprocess.run(command, check=True, capture_output=True, timeout=120)
        return saved


@pytest.fixture(scope="module", params=[GERMANY, BRITAIN], ids=lambda country: country.locale)
def country(request):
    return request.param


@pytest.fixture(scope="module")
def office(tmp_path_factory, country):
    return Office(tmp_path_factory.mktemp("office"), country.locale)


@pytest.fixture
def download(host, country):
    """Fetches the files of a tournament and of a cash game, whose last player lost 1,012.50."""
    local = {"locale": country.locale, "currency": country.currency}
    rows = [
        {"kind": "level", "minutes": 7.5, "small": 0.25, "big": 1.125},
        *({"kind": "break", "minutes": 5, "note": name} for name in NAMES),
    ]
    night = {"date": "2027-01-05", "venue": "Crown; upstairs", "buyIn": {"prize": 101_250}}
    game = host.new_game(rows=rows, **night, **local)
    host.do(game, "register_many", names=[*NAMES, "Di"])
    host.do(game, "bust", player=f"p{len(NAMES) + 1}")
    table = host.call("POST", "/cash-games", {"name": "Friday", **local}, 201)
    for name, took in (("Di", 0), (NAMES[0], 202_500), *((name, 101_250) for name in NAMES[1:])):
        for kind, amount in (("buy_in", 101_250), ("cash_out", took)):
            command = {"type": kind, "player": name, "amount": amount}
            host.call("POST", f"/cash-games/{table['id']}/commands", command)

    def fetch(ending, names=("structure", "results", "ledger")):
        folders = {"ledger": f"/c/{table['publicCode']}"}
        usual = f"/api/v1/games/{game['id']}"
        return {n: host.client.get(f"{folders.get(n, usual)}/{n}.{ending}").data for n in names}

    return fetch


def records(rows, key):
    headings, *rest = rows
    found = [dict(zip(headings, row, strict=True)) for row in rest]
    return {record[key]: record for record in reversed(found)}


def formulas(sheets):
    cells = [cell for sheet in sheets.values() for row in sheet for cell in row]
    return [cell.value for cell in cells if cell.data_type == "f"]


@pytest.mark.parametrize("separators", [None, ",;\t"], ids=["its own", "all at once"])
def test_csv_opens_in_columns_with_numbers_and_dates(office, country, download, separators):
    sheets = office.open_csv(download("csv?form=locale"), separators or country.separator)
    assert list(sheets["structure"].values)[1] == (1, 0.25, 1.125, 0, 7.5, None)
    results = records(sheets["results"].values, "Name")
    assert [results["Di"][key] for key in ("Net", "Date", "Venue", "Game")] == [
        *(-1012.5, datetime(2027, 1, 5), "Crown; upstairs", "Friday")
    ]
    assert {name.replace("\u2060", "").lstrip("'") for name in results} == {*NAMES, "Di"}
    assert ("Di", 1012.5, 0, 0, -1012.5) in sheets["ledger"].values
    assert formulas(sheets) == []


def test_a_ledgers_times_are_detected(office, country, download):
    sheets = office.open_csv(download("csv?form=locale", ["ledger"]), country.separator, True)
    assert ("Di", "Buy-in", 1012.5, datetime(2027, 1, 15, 19), None) in sheets["ledger"].values


@pytest.mark.parametrize("separator", ",;")
def test_no_name_becomes_a_formula_under_either_separator(office, download, separator):
    local = {f"local-{name}": data for name, data in download("csv?form=locale").items()}
    unguarded = {"unguarded": b"Ana;=2+2\r\nAna,=2+2\r\n"}
    sheets = office.open_csv(download("csv") | local | unguarded, separator)
    assert formulas({"unguarded": sheets.pop("unguarded")}) == ["=2+2"]
    assert formulas(sheets) == []


def test_a_workbook_shows_money_and_dates(office, country, download):
    shown = office.show_xlsx(download("xlsx", ["results", "ledger"]))
    results = records(shown["results-Results"], "Name")
    assert set(results) == {*NAMES, "Di"}
    assert (results["Di"]["Net"], results["Di"]["Date"]) == (country.loss, "2027-01-05")
    assert records(shown["ledger-Results"], "Player")["Di"][f"Result ({country.currency})"] == (
        country.loss
    )
    assert records(shown["ledger-Entries"], "Player")["Di"]["Time (UTC)"] == "2027-01-15 19:00"
