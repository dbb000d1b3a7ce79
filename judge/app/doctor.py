"""Proves each toolchain and limit with a tiny program, and lists the sandbox's guards."""

from collections.abc import Iterator
from itertools import chain

from judge.app.context import Context
from judge.app.events import Event, Events, Progress
from judge.diagnose.health import Checkup, examine
from judge.grading.guards import KERNEL_FEATURES, RISKS, RULES
from judge.messages.guards import GuardName, KernelLacks, OtherRisk
from judge.sandbox.launcher import IS_LINUX


class Examined(Event):
    checkup: Checkup


def doctor(context: Context) -> Events[list[Checkup]]:
    checkups = []
    for each in chain(examine(context.languages, context.runner), _guards(context)):
        if isinstance(each, Checkup):
            checkups.append(each)
        yield Examined(each) if isinstance(each, Checkup) else Progress(each)
    return checkups


def _guards(context: Context) -> Iterator[Checkup]:
    """Yields each guard's state, as the programs that have just run found it."""
    for guard, rule in RULES.items():
        if guard in context.runner.missing_guards:
            risk = RISKS.get(guard, OtherRisk())
            if IS_LINUX and guard in KERNEL_FEATURES:
                risk = KernelLacks(risk, KERNEL_FEATURES[guard])
            yield Checkup(GuardName(guard.value), "missing", risk)
        else:
            yield Checkup(GuardName(guard.value), "ok", rule)
