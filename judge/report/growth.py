"""The sentences that say what a profile found, for the terminal and the browser alike."""

from judge.diagnose.growth import CONSTANT, EXPONENTIAL, LINEAR, Growth, NoRate, Rate
from judge.diagnose.profile import Profile
from judge.diagnose.projection import Basis, Estimate
from judge.diagnose.quantities import Companion, Measure, Quantity
from judge.messages.case_names import display_name
from judge.messages.wording import Wording
from judge.problems.model import Group, Problem
from judge.report.families import family_name
from judge.report.text import duration

_MINUTE, _HOUR, _DAY, _YEAR = 60, 3600, 86400, 365 * 86400
_POWERS = {0.5: "√n", 1.5: "n√n", 2: "n²", 2.5: "n²√n", 3: "n³"}


def growth_text(profile: Profile, words: Wording) -> str:
    growth, theirs = profile.growth, profile.reference_growth
    text = _no_rate(growth, words)
    if growth.rate:
        text = words.text("Growth: {rate}.", rate=_rate(growth.rate, words))
    if theirs and theirs.rate:
        text += " " + words.text("The reference: {rate}.", rate=_rate(theirs.rate, words))
    return text


def _no_rate(growth: Growth, words: Wording) -> str:
    if least := growth.at_least:
        formula = "n" if least is LINEAR else least.name
        return words.text("Growth: cannot tell, but at least {formula}.", formula=formula)
    return {
        NoRate.TOO_FAST: words.text(
            "Growth: cannot tell. It is too fast to measure at nearly every size."
        ),
        NoRate.TOO_FEW: words.text("Growth: cannot tell. It finished too few of the inputs."),
        NoRate.LEAP: words.text(
            "Growth: cannot tell. It is quick on smaller inputs, and then suddenly slow. "
            "Look for a loop that does not end on some inputs."
        ),
    }.get(growth.why_no_rate or NoRate.UNCLEAR) or words.text(
        "Growth: cannot tell. The times do not single out one rate."
    )


def _rate(rate: Rate, words: Wording) -> str:
    return {
        CONSTANT: words.text("constant"),
        EXPONENTIAL: words.text("exponential"),
        LINEAR: words.text("about n or n log n"),
    }.get(rate) or words.text("about {formula}", formula=rate.name)


def meaning_of_n(profile: Profile, problem: Problem, words: Wording) -> str:
    text = words.text(
        "Measured on {family} inputs, where n is {quantity}.",
        family=family_name(problem, profile.family, words),
        quantity=quantity_text(profile.n, words),
    )
    if names := [_companion(each, words) for each in profile.companions]:
        text += " " + words.text("Growing along with it: {names:list}.", names=names)
    return text


def quantity_text(quantity: Quantity, words: Wording) -> str:
    name = quantity.param
    return {
        Measure.LENGTH: words.text("the length of {name}", name=name),
        Measure.ROWS: words.text("the number of rows of {name}", name=name),
        Measure.VALUE: words.text("the value of {name}", name=name),
        Measure.COLUMNS: words.text("the number of columns of {name}", name=name),
        Measure.ITEM_LENGTH: words.text("the length of the texts in {name}", name=name),
        Measure.DIFFERENCE: f"{name} - {quantity.other}",
        Measure.FIRST_NUMBER: words.text("the input's first number"),
        Measure.LINES: words.text("the number of lines of the input"),
        Measure.WORDS: words.text("the number of values in the input"),
        Measure.LONGEST_WORD: words.text("the length of the input's longest value"),
    }[quantity.measure]


def _companion(companion: Companion, words: Wording) -> str:
    name, formula = quantity_text(companion.quantity, words), _POWERS.get(companion.power or 0)
    return words.text("{name} (as {formula})", name=name, formula=formula) if formula else name


def findings(profile: Profile, words: Wording) -> list[str]:
    """Returns the time on the test against its limit, and what else follows from the growth."""
    test, largest = profile.at_test, profile.at_largest
    if not test:
        return []
    is_over = _is_over(profile, test)
    said = [f"{_test_time(profile, test, words)} {_against_limit(profile, test, words)}"]
    if is_over and profile.test.hidden.group is Group.STRICT:
        said[-1] += " " + words.text("It is a strict test, and costs no points.")
    if largest and largest.seconds > 1.2 * test.seconds:
        said.append(
            words.text(
                "The largest input that the constraints allow (n = {n:,}) would take {time}.",
                n=largest.size,
                time=_roughly(largest, words),
            )
        )
    ours, theirs = profile.growth.rate, profile.reference_growth and profile.reference_growth.rate
    if is_over and ours and ours.power <= (theirs or LINEAR).power:
        said.append(
            words.text(
                "This growth does not show that the method is right. The time may also depend on "
                "something other than n, such as how large the values are, or each step may do "
                "too much."
            )
        )
    return said


def _is_over(profile: Profile, test: Estimate) -> bool:
    """Tells whether the estimated time is over the limit. A test that ran and passed never is."""
    return test.basis is not Basis.MEASURED and test.seconds >= profile.limit


def _test_time(profile: Profile, test: Estimate, words: Wording) -> str:
    what = words.text("The largest such input (n = {n:,})", n=test.size)
    if name := profile.test.hidden.name:
        what = words.text(
            "The test “{name}” (n = {n:,})", name=display_name(name, words), n=test.size
        )
    if test.basis is Basis.MEASURED:
        return words.text("{input} took {time}.", input=what, time=duration(test.seconds))
    if test.basis is Basis.AT_LEAST and test.seconds <= profile.limit:
        return words.text("{input} was stopped.", input=what)
    return words.text("{input} would take {time}.", input=what, time=_roughly(test, words))


def _against_limit(profile: Profile, test: Estimate, words: Wording) -> str:
    limit = profile.limit
    if _is_over(profile, test):
        return words.text("That is over the limit of {limit:.3g} s.", limit=limit)
    if test.basis is Basis.AT_LEAST:
        return words.text(
            "Whether it would end within the limit of {limit:.3g} s is not known.", limit=limit
        )
    if test.seconds > limit / 2:
        return words.text("That is close to the limit of {limit:.3g} s.", limit=limit)
    return words.text("That is within the limit of {limit:.3g} s.", limit=limit)


def _roughly(estimate: Estimate, words: Wording) -> str:
    seconds = estimate.seconds
    if seconds > 1000 * _YEAR:
        return words.text("over 1,000 years")
    time = words.text("{count} s", count=f"{seconds:.0f}" if seconds >= 10 else f"{seconds:.2g}")
    if seconds < 0.01:
        time = duration(seconds)
    for length, text in (
        (_MINUTE, words.text("{count:.0f} minutes", count=seconds / _MINUTE)),
        (_HOUR, words.text("{count:.0f} hours", count=seconds / _HOUR)),
        (_DAY, words.text("{count:.0f} days", count=seconds / _DAY)),
        (_YEAR, words.text("{count:.0f} years", count=seconds / _YEAR)),
    ):
        if seconds >= 2 * length:
            time = text
    if estimate.basis is Basis.AT_LEAST:
        return words.text("at least {time}", time=time)
    return words.text("about {time}", time=time)
