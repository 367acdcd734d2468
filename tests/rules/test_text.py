"""Bytes become the text that their author wrote."""

import subprocess
import sys

import pytest

from checkers_rules import CheckersError
from checkers_rules.text import text_of

WESTERN = (
    "José|Müller|François|Zoë|Søren Ås|João Gonçalves|Peña|“a shot”|½-½|It\u2019s won|£5|Ærø|Þórður"
    "|Ça va|à|é è|Größe|¿Qué?|¡Sí!|1º|© 1950|« très bien »|Hämäläinen|Jääskeläinen|…|Ó Súilleabháin"
    "|€10|ações|Conceição|CONCEIÇÃO|Émile|Åke Öberg|é o fim|11\xd718|Weiß|½|créé|Pää|Süß|Grüße"
    "|São João|posição|Höß|Väänänen|Hääl|“Éé”|Guðþór|créée|Hyvää päivää|Nuñéz|Füße|Acuña, Iñíguez"
)
RUSSIAN = (
    "Иванов|Петров Ю.|Москва|Ян|ход|Белые выигрывают|Чемпионат мира|Ли|Цирик Д.|ничья|Абациев|Ёлкин"
    "|ШАШКИ|Шмидт|Кузнецов|Партия №5|Київ|лучше|Юг|Тверь|Уфа|Ким|ошибка!|«Городецкий»|Щёголев"
    "|Tinsley против Long|ИВАНОВ|Сочи|Рига|Минск|да|Орёл|Цой"
)


@pytest.mark.parametrize(("names", "encoding"), [(WESTERN, "cp1252"), (RUSSIAN, "cp1251")])
def test_short_files_are_read_without_a_name(names, encoding):
    forms = '[Black "{}"]\n1. 11-15 *', "1. 11-15 {{{}}} 23-19", "{}"
    texts = [form.format(name) for name in names.split("|") for form in forms]
    assert [text for text in texts if text_of(text.encode(encoding)) != text] == []


@pytest.mark.parametrize(("older", "encoding"), [("Grüße", "cp1252"), ("Иванов", "cp1251")])
def test_files_in_two_encodings_may_be_joined(older, encoding):
    joined = "Żak\n".encode("utf-8-sig") + f"{older}\n".encode(encoding) + "Łódź".encode()
    assert text_of(joined) == f"Żak\n{older}\nŁódź"


def test_any_other_encoding_is_named():
    assert text_of("Łucja Żak".encode("cp1250"), "Windows-1250") == "Łucja Żak"
    with pytest.raises(CheckersError, match="not UTF-8, or is damaged, at byte 2 on line 2"):
        text_of("a\nŻak".encode("cp1250"), "utf-8")
    for name in "klingon", "hex", "", "a\0", 1250:
        with pytest.raises(CheckersError, match="is no encoding"):
            text_of(b"", name)


def test_most_files_need_no_detector():
    code = "import sys, checkers_rules.pdn as p; p.read_games(b'{Jos\\xe9}'); print(*sys.modules)"
    assert "chardet" not in subprocess.check_output([sys.executable, "-c", code], text=True)
