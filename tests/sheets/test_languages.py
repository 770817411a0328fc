"""Headings, breaks and totals in each language, and the encodings that names are saved in."""

import gzip
import io
from random import Random

import pytest
from PIL import Image

from sheets.grid.model import UnreadableError
from sheets.reading.names import read_names
from sheets.reading.structure import read_structure
from tests.support.imports import in_short

# The columns are in an order that their values alone would not settle.
STRUCTURES = {
    "en": "Level;Ante;Big blind;Small blind;Duration;Break;minutes;Total",
    "de": "Stufe;Ante;Großer Blind;Kleiner Blind;Dauer;Pause;Minuten;Summe",
    "fr": "Niveau;Ante;Grosse blinde;Petite blinde;Durée;Pause;minutes;Total",
    "es": "Nivel;Ante;Ciega grande;Ciega pequeña;Duración;Descanso;minutos;Total",
    "pt": "Nível;Pingo;Blind grande;Blind pequeno;Duração;Intervalo;minutos;Soma",
    "it": "Livello;Ante;Grande buio;Piccolo buio;Durata;Pausa;minuti;Totale",
    "nl": "Ronde;Ante;Grote blind;Kleine blind;Duur;Pauze;minuten;Totaal",
    "pl": "Poziom;Ante;Duża ciemna;Mała ciemna;Czas trwania;Przerwa;minut;Razem",
}
PLAYERS = {
    "en": "Surname;First name;Coming?;yes;no",
    "de": "Nachname;Vorname;Dabei?;ja;nein",
    "fr": "Nom;Prénom;Présent;oui;non",
    "es": "Apellidos;Nombre;Asiste;sí;no",
    "pt": "Sobrenome;Nome;Confirmado;sim;não",
    "it": "Cognome;Nome;Presente;sì;no",
    "nl": "Achternaam;Voornaam;Aanwezig;ja;nee",
    "pl": "Nazwisko;Imię;Obecność;tak;nie",
}


@pytest.mark.parametrize("language", STRUCTURES)
@pytest.mark.parametrize("separator", [";", " "])
def test_a_structure_is_read_in(language, separator):
    *headings, pause, minutes, total = STRUCTURES[language].split(";")
    lines = [";".join(headings), "1;5;50;25;20", f"{pause};;;;10 {minutes}", "2;10;100;50;20"]
    text = "\n".join([*lines, f"{total};15;150;75;50"]).replace(";", separator)
    report = read_structure(text.encode())
    assert (in_short(report), report.problems) == ("25/50/5 20, break 10, 50/100/10 20", [])


@pytest.mark.parametrize("language", PLAYERS)
def test_players_are_read_in(language):
    *headings, yes, no = PLAYERS[language].split(";")
    report = read_names(f"{';'.join(headings)}\nLee;Ann;{yes}\nRay;Bob;{no}".encode())
    assert report.names == ["Ann Lee"]
    assert [problem.line for problem in report.problems] == [3]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", "Jürgen Müller, Björn Weiß"),
        ("cp1252", "François Lefèvre, Hélène Côté, Tom"),
        ("cp1252", "João Gonçalves, André"),
        ("cp1252", "Ann O’Neil, Søren Ågård"),
        ("cp1252", "Ann O’Neil, Bob"),
        ("mac-roman", "Jürgen Müller, Björn Weiß, Günther"),
        ("cp1250", "Łukasz Żółć"),
        ("cp1250", "Paweł Wiśniewski, Michał Dąbrowski"),
        ("iso8859-2", "Paweł Wiśniewski, Michał Dąbrowski"),
        ("cp1250", "Jiří Dvořák, Tomáš Novák"),
        ("cp1250", "Zdeněk Růžička, Ondřej Šťastný, Petr"),
        ("cp1251", "Иван Петров, Ольга Смирнова"),
    ],
)
def test_a_short_list_keeps_its_letters(encoding, names):
    assert read_names(names.replace(", ", "\r\n").encode(encoding)).names == names.split(", ")


def picture(form):
    file = io.BytesIO()
    Image.new("RGB", (40, 40), "red").save(file, form)
    return file.getvalue()


BINARY = {
    **{form: picture(form) for form in ("PNG", "JPEG", "GIF", "BMP", "WEBP")},
    "gzip": gzip.compress(str(list(range(200))).encode(), mtime=0),
    "noise": Random(0).randbytes(3000),
    "zeros": bytes(500),
}


@pytest.mark.parametrize("kind", BINARY)
@pytest.mark.parametrize("read", [read_structure, read_names])
def test_a_binary_file_is_refused_as_not_text(read, kind):
    with pytest.raises(UnreadableError, match="not text"):
        read(BINARY[kind])
