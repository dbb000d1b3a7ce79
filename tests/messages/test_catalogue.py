import gettext
import re
from string import Formatter

import pytest

from judge.messages.translation import display_language
from tests.messages import catalogue

CATALOGUE = catalogue.read()
TEMPLATES = catalogue.clicks() | catalogue.ours()
#: These hold only a library's English, so a translation may leave them out.
OPTIONAL = {"complaint", "number_type"}
#: Their form depends on the sound before them, which a name or a number does not fix.
PARTICLES = (
    "은|는|이|가|을|를|과|와|으로|로|이나|나|이라|라|이랑|랑|이면|면|이며|며|이고|고|이에요|예요"
)


def korean(template):
    message = CATALOGUE.get(template)
    return message and (message.string if isinstance(template, str) else message.string[0])


def fields(text):
    return {part[1:] for part in Formatter().parse(text) if part[1] is not None}


def test_every_message_is_translated():
    assert [each for each in TEMPLATES if not korean(each)] == []
    assert [each for each in catalogue.ours() if not re.search("[가-힣]|Ctrl", korean(each))] == []


def test_every_translation_has_its_originals_placeholders():
    def mismatches(template):
        forms = [fields(form) for form in ([template] if isinstance(template, str) else template)]
        ours = fields(korean(template))
        # Click may give the singular's fields alone. We give both forms' fields to either.
        given = forms if TEMPLATES[template] == "click" else [set().union(*forms)]
        return not any(
            ours <= each and {name for name, *_ in each - ours} <= OPTIONAL for each in given
        )

    assert list(filter(mismatches, TEMPLATES)) == []


def test_no_particle_follows_a_placeholder():
    after = re.compile(rf"(?<!\}})\}}[`'\"]?(?:{PARTICLES})(?![가-힣])|\((?:{PARTICLES})\)")
    assert after.search("`{name}`을 찾지 못했습니다")
    assert [korean(each) for each in TEMPLATES if after.search(korean(each))] == []


def test_nothing_is_left_over_and_the_compiled_catalogue_is_current():
    ours = {
        message.id for message in CATALOGUE if message.id and message.auto_comments != ["click"]
    }
    assert ours - set(TEMPLATES) == set()
    with catalogue.COMPILED.open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    for each in TEMPLATES:
        found = compiled.gettext(each) if isinstance(each, str) else compiled.ngettext(*each, 2)
        assert found == korean(each)


@pytest.mark.parametrize(
    ("settings", "language"),
    [
        ({}, "en"),
        ({"LANG": "ko_KR.UTF-8"}, "ko"),
        ({"LANG": "kok_IN.UTF-8"}, "en"),
        ({"LANG": "ko_KR.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "ko:en"}, "ko"),
        ({"LANG": "ko_KR.UTF-8", "JUDGE_LANG": "en"}, "en"),
        ({"LANG": "en_US.UTF-8", "JUDGE_LANG": "KO"}, "ko"),
    ],
)
def test_the_setting_wins_and_then_the_systems_language(monkeypatch, settings, language):
    for name in ("JUDGE_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, settings.get(name, ""))
    assert display_language() == language
