"""The set of inputs that a problem allows. Generates them, and checks a given one."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import copy
from functools import cached_property, partial
from typing import Any, NamedTuple

from judge.constraints.bounds import Bounds
from judge.constraints.evaluate import first_broken
from judge.constraints.intervals import ContradictionError
from judge.constraints.parser import parse_constraints
from judge.constraints.tree import Condition
from judge.constraints.validity import Breach, breach_of
from judge.generating import guess, styles, variations
from judge.generating.builder import Builder
from judge.generating.draw import Draw, Scale
from judge.generating.repair import repair
from judge.generating.tries import Tries
from judge.generating.variations import Variations
from judge.kinds.registry import kind_of
from judge.messages.base import Message
from judge.messages.constraints import UnknownType
from judge.messages.errors import InputError
from judge.messages.generating import (
    CheckTheConstraints,
    CheckTheGenerator,
    DraftNeedsConstraints,
    EveryTryRefused,
    GeneratedIllegalInput,
    GeneratedWrongShape,
    GuessedTheConstraints,
    GuessedTheRest,
    NoInputError,
    NoSuchFamily,
    StateTheConstraints,
    StdioNeedsGenerator,
)
from judge.problems.copying import copy_as_lists
from judge.problems.model import Problem


class Sample(NamedTuple):
    arguments: list[Any]
    family: str = ""
    scale: Scale = Scale(0)
    #: The recorded random choices, if the problem's own generator made this input.
    draw: Draw | None = None
    #: Whether only an input well below the size asked for could be made.
    is_undersized: bool = False


class InputSpace:
    #: Whether inputs reuse values from the problem's cases, even when nothing is guessed.
    reuses_cases = False

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self._generators, self._checks_generators = problem.hooks.generators, True
        self._conditions = self._stated = parse_constraints(problem)
        self.bounds = Bounds(self._conditions, problem)
        #: Constraint lines that were guessed from the cases, and added to the problem's own.
        self.guessed: list[str] = []
        #: Whether an input made here could break a rule that only the problem's page knows.
        self.may_be_illegal = bool(problem.not_understood) and not (
            problem.hidden or problem.hooks.source
        )
        self._variations: Variations | None = None
        self._share_varied = 0.0
        #: Whether inputs come only from the problem's own generators.
        self.is_custom = "random" in self._generators
        built_in = () if self.is_custom else styles.FAMILIES
        self.families = list(dict.fromkeys([*built_in, *self._generators]))
        #: For small inputs, "random" already mixes the other built-in families.
        self.small_families = list(dict.fromkeys(["random", *self._generators]))
        self.small_families += ["random"] * (len(self.small_families) - 2)
        #: Those that can be asked for by name.
        self.known_families = self.families
        if not self.is_custom:
            self._guess_the_rest()

    @property
    def can_validate(self) -> bool:
        """Whether `breach` knows every rule. A generator may keep some that nothing checks."""
        return not self.is_custom or self.problem.hooks.has("validate")

    def where_to_improve(self) -> Message:
        """Returns advice for poor inputs, which points to whatever they were made from."""
        problem = self.problem
        if self.is_custom:
            return CheckTheGenerator(problem.hooks.path)
        return (CheckTheConstraints if problem.constraints else StateTheConstraints)(problem.path)

    def why_guessed(self) -> Message:
        """Returns the sentence that introduces the guessed lines."""
        return GuessedTheRest() if self.problem.constraints else GuessedTheConstraints()

    def families_like(self, sample: Sample) -> list[str]:
        """Returns the families in which to look for a smaller input that fails as this one does."""
        return self.small_families

    def require_family(self, family: str, line: int | None = None) -> None:
        if family not in (known := self.known_families):
            error = NoSuchFamily(family, known).suggesting(family, known)
            raise error.at(self.problem.path, line)

    def breach(self, arguments: list[Any]) -> Breach | None:
        return breach_of(self.problem, self._conditions, arguments)

    def allows(self, arguments: list[Any]) -> bool:
        """Tells whether any value at all is a legal input. `breach` needs the right shape."""
        kind, signature = kind_of(self.problem), self.problem.signature
        try:
            written = kind.written_input(arguments, signature)
            is_well_formed = kind.generated_arguments(written, signature) == arguments
            return is_well_formed and not self.breach(arguments)
        except InputError:
            return False

    def suspects(self, arguments: list[Any]) -> list[str]:
        """Returns rules, too weak to be guessed, that every example keeps and this input breaks."""
        given = self.problem.by_name(arguments)
        return list(dict.fromkeys(c.text for c in self._weak_rules if first_broken([c], given)))

    @cached_property
    def _weak_rules(self) -> list[Condition]:
        from judge.generating.learning.learner import Learner

        stated = Bounds(self._stated, self.problem)
        return (
            Learner(self.problem, self._conditions, stated).possible()
            if kind_of(self.problem).has_constraints
            else []
        )

    def proved(self) -> "InputSpace":
        """Returns a copy that does not check what the problem's generators make.

        It is for a library problem's hidden tests, which the problem's proof has checked.
        """
        proved = copy(self)
        proved._checks_generators = False
        return proved

    def generate(self, family: str, seed: str, scale: Scale) -> Sample:
        if family in self._generators:
            sample = self._from_generator(family, scale, Draw(seed, scale))
            checked = self._checks_generators
            if breach := checked and breach_of(self.problem, self._stated, sample.arguments):
                raise GeneratedIllegalInput(family, breach.reason).at(self.problem.hooks.path)
            return sample
        draw, varied = Draw(seed, scale), self._variations
        if not varied:
            return self._from_constraints(draw, family, self.breach)
        if self._share_varied < 1 and (scale.full or not draw.chance(self._share_varied)):
            with suppress(NoInputError):  # The guesses may be more than can be met from nothing.
                return self._from_constraints(draw, family, self.breach)
        return Sample(varied.make(draw), variations.FAMILY, scale, is_undersized=scale.full)

    def is_best_left_whole(self, sample: Sample) -> bool:
        """Tells whether shrinking a failing input would likely make it illegal."""
        is_example = self._variations and sample.arguments in self._variations.examples
        return bool(is_example) or (sample.family == variations.FAMILY and self._share_varied > 0.5)

    def replay(self, sample: Sample, choices: Sequence[int]) -> Sample | None:
        """Returns what the sample's generator makes of other choices, if that is valid."""
        try:
            again = self._from_generator(
                sample.family, sample.scale, Draw("", sample.scale, choices)
            )
        except InputError:
            return None
        return None if self.breach(again.arguments) else again

    def _from_generator(self, family: str, scale: Scale, draw: Draw) -> Sample:
        drafts: list[Sample] = []
        draw.input = partial(self._draft, draw, drafts)
        generator = self._generators[family]
        made = self.problem.hooks.guarded(lambda: copy_as_lists(generator(draw)))
        arguments = self._arguments_in(made, family)
        return Sample(arguments, family, scale, draw, any(each.is_undersized for each in drafts))

    def _arguments_in(self, made: Any, family: str) -> list[Any]:
        """Returns what the problem's own code made as arguments, if it has the right shape."""
        try:
            return kind_of(self.problem).generated_arguments(made, self.problem.signature)
        except InputError as error:
            raise GeneratedWrongShape(family, error).at(self.problem.hooks.path) from error

    def _draft(self, draw: Draw, drafts: list[Sample]) -> dict[str, Any]:
        """Returns the input for `draw.input()`.

        The generator will still adjust it, so the problem's `validate` is not called.
        """
        if gap := guess.first_gap(self.problem, self.bounds):
            raise DraftNeedsConstraints(gap).at(self.problem.path)
        check = partial(breach_of, self.problem, self._conditions, ask_hooks=False)
        drafts.append(self._from_constraints(draw, "random", check))
        return self.problem.by_name(drafts[-1].arguments)

    def _from_constraints(
        self, draw: Draw, family: str, check: Callable[[list[Any]], Breach | None]
    ) -> Sample:
        params, tries = self.problem.signature.params, Tries(draw, family)
        breaches: Counter[Breach] = Counter()
        for style in tries:
            with suppress(ContradictionError):
                builder = Builder(params, self.bounds, draw, style)
                tries.note_plan(list(builder.build().values()), builder.is_cut)
                repair(builder, self._conditions)
                arguments = [builder.values[name] for name in params]
                if (breach := check(arguments)) is None:
                    return Sample(arguments, family, tries.asked, None, tries.fell_short(arguments))
                breaches[breach] += 1
        file = self.problem.hooks.path.name
        if not breaches:
            raise NoInputError(file).at(self.problem.path)
        reason, line = breaches.most_common(1)[0][0]
        raise EveryTryRefused(file, reason).at(self.problem.path, line)

    def _guess_the_rest(self) -> None:
        problem = self.problem
        if unknown := [name for name, kind in problem.signature.params.items() if not kind.scalar]:
            raise UnknownType(unknown[0]).at(problem.path)
        if not kind_of(problem).has_constraints:
            raise StdioNeedsGenerator(problem.hooks.path.name).at(problem.path)
        is_open = bool(guess.first_gap(problem, self.bounds))
        guesser = guess.Guesser(problem, self._stated, self.bounds)
        guesser.complete()
        self.guessed = guesser.lines
        self._conditions, self.bounds = guesser.conditions, guesser.bounds
        is_formed = any(line.startswith("format(") for line in self.guessed)
        self.may_be_illegal |= is_formed or is_open
        if problem.not_understood and not problem.hidden:
            self._allow_variations()

    def _allow_variations(self) -> None:
        def is_allowed(arguments: list[Any]) -> bool:
            return not (self.breach(arguments) or self.suspects(arguments))

        varied = Variations(self.problem, is_allowed)
        if varied.examples:
            self._variations = varied
            has_hidden_form = guess.has_text_of_unknown_form(self.problem, self.bounds)
            self._share_varied = 1 if has_hidden_form else 0.8 if varied.has_promises else 0.25
