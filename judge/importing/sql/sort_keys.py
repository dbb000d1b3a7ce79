"""Reads the phrases by which a task says to sort, such as `나이를 기준으로 내림차순`."""

import re
from typing import NamedTuple

from judge.importing.sql.prose import listed

_SHOW = r"(?= ?(?:정렬|조회|출력|보여|나열|나와|나오|표시))"
_SORTS = re.compile(
    r"(?P<up>오름 ?차순)|(?P<down>내[림름] ?차순|역순)|순(?:서대로|서로|으로|대로)"
    rf"|(?:기준으로|에 대해서?|에 따라){_SHOW}|(?P<vague>(?:먼저|나중에|부터){_SHOW})"
)
#: `정렬했을 때` defines a rank, and `정렬하면` explains an example.
_SUPPOSED = re.compile(r"(?:으로)? ?(?:정렬|나열)(?:했을|하였을|하면|한다면)")
_BEFORE_KEY = re.compile(
    r".*(?:결과[는를]|이 ?때|단,|같[다으]면|같[은을] (?:경우|때)(?:에는|에|는)?|동일하다?면|다면"
    r"|정렬(?:하고|하되|하며|한 [뒤후]| ?해 ?주시고| 및|,)"
    r"|주시고|하[고여는되며] |붙이고|대해서는 |[을를] |^으로)"
)
_AFTER_KEY = re.compile(
    r"(?:[을를]? ?기준(?:으로)?|에 ?(?:대해서?|대하여|따라)|[을를은는]|으?로|의| 사전"
    r"|[이가] (?:가장 |더 )?\S+(?: 것)?) ?$"
)


class SortKey(NamedTuple):
    #: Empty if the sentence does not name one thing to sort by.
    phrase: str
    #: None if the sentence does not say.
    descends: bool | None = None


def sort_keys(task: list[str]) -> list[SortKey]:
    """Returns the keys, the first one first. There are none if the task states no order."""
    return list(dict.fromkeys(key for sentence in task for key in _keys_in(sentence)))


def _keys_in(sentence: str) -> list[SortKey]:
    keys: list[SortKey] = []
    start, latest = 0, 0
    for found in _SORTS.finditer(sentence):
        text, start = sentence[start : found.start()], found.end()
        if _SUPPOSED.match(sentence, start):
            continue
        descends = bool(found["down"]) if found["up"] or found["down"] else None
        phrases = listed(_BEFORE_KEY.sub("", _AFTER_KEY.sub("", text.rstrip())))
        if found["vague"] or not (phrases or keys):
            phrases = [""]
        if phrases:
            latest = len(keys)
            keys += [SortKey(phrase, descends) for phrase in phrases]
        elif descends is not None:  # As in `ID 순으로 내림차순`.
            keys[latest:] = [key._replace(descends=descends) for key in keys[latest:]]
    is_unread = not keys and "정렬" in sentence and not _SUPPOSED.search(sentence)
    return [SortKey("")] if is_unread else keys
