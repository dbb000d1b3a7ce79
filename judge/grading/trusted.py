"""Takes a trusted solution's outcome as the answer to a case."""

from judge.grading.outcome import Outcome
from judge.grading.verdicts import Result, Run, Verdict, decide
from judge.languages.language import Solution
from judge.languages.replies import Fault, FaultKind, Returned
from judge.messages.errors import CauseOf, InputError
from judge.problems.model import Case, Problem
from judge.problems.typed_input import checked_value


def trusted_result(problem: Problem, trusted: Solution, case: Case, outcome: Outcome) -> Result:
    """Returns AC, with the case now expecting the answer, if the answer has the problem's type."""
    run = Run(problem, trusted, [])
    if isinstance(outcome.ending, Returned):
        try:
            answer = checked_value(outcome.ending.value, problem.signature.returns, "expected")
            return Result(run, case._replace(expected=answer), Verdict.AC, outcome)
        except InputError as error:
            fault = Fault(FaultKind.EXCEPTION, reason=CauseOf(error))
            outcome = outcome._replace(ending=fault)
    return decide(run, case, outcome)
