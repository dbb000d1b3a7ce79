"""Takes a trusted solution's outcome as the answer to a case."""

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
