"""Collects what the phrases of one clause say about its subject."""

import re

from judge.importing.limits.terms import Terms


class Claims:
    """What the phrases of a clause have said so far."""

    def __init__(self, subject: str, terms: Terms) -> None:
        self.subject, self.terms = subject, terms
        #: The list or the text itself, where the subject is its length.
        self.owner = re.sub(r"^len\((.*)\)$", r"\1", subject)
        #: The term that the next bound in the clause applies to.
        self.measured = terms.leaf(subject)
        #: For each term, its lower bound under ">" and its upper one under "<".
        self.bounds: dict[str, dict[str, str]] = {}
        #: The term that a noun such as `자연수` has said to be at least 1.
        self.positive: str | None = None
        #: Whether a noun such as `정수` has said what the values are.
        self.has_noun = False
        #: The unit of the bounds so far, as two units cannot be compared.
        self.unit: str | None = None
        self.facts: list[str] = []

    def is_about(self, *scalars: type) -> bool:
        return self.terms.kind(self.measured).scalar in scalars

    def note(self, fact: str | None) -> bool:
        """Adds a constraint, and returns whether there was one to add."""
        self.facts += [fact] if fact else []
        return fact is not None

    def turn_to_length(self) -> bool:
        """Makes the next bound apply to the length, and returns whether the subject has one."""
        if self.terms.is_sized(self.owner):
            self.measured = f"len({self.owner})"
        return self.terms.is_sized(self.owner)

    def turn_to_values(self) -> None:
        self.measured = self.terms.leaf(self.subject)

    def turn_to_noun(self, noun: re.Match[str]) -> bool:
        """Decides what a noun such as `홀수` describes, and returns False if that is unclear.

        It describes the elements in `길이가 3인 홀수 배열`, and the length in `길이가 홀수인 배열`.
        """
        self.has_noun = True
        is_of_elements = re.match(r" (배열|리스트)|[이가] |으?로", noun.string[noun.end(1) :])
        if not is_of_elements or self.measured == self.terms.leaf(self.subject):
            return True
        self.turn_to_values()
        return noun.string[: noun.start()].endswith("인 ")

    def constraints(self) -> list[str]:
        if self.positive:
            self.bounds.setdefault(self.positive, {}).setdefault(">", "1 <=")
        ranges = [
            f"{ends.get('>', '')} {term} {ends.get('<', '')}".strip()
            for term, ends in self.bounds.items()
        ]
        return ranges + self.facts
