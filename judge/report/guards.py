"""The sandbox's guards, in words."""

from judge.languages.replies import Fault
from judge.sandbox.launcher import MOST_PROCESSES, MOST_THREADS
from judge.sandbox.model import DISK_LIMIT, FILE_LIMIT, MB, MOST_FILES, Guard

RULES = {
    Guard.FILES: "a solution may read only its runtime, and write only in its scratch folder",
    Guard.NETWORK: "a solution may not use the network",
    Guard.SIGNALS: "a solution may signal only its own processes",
    Guard.PROCESSES: (
        f"a solution may start {MOST_PROCESSES} processes, and on Linux {MOST_THREADS:,} threads"
    ),
    Guard.DISK: (
        f"a solution may write {DISK_LIMIT // MB} MB, in {MOST_FILES:,} files of up to "
        f"{FILE_LIMIT // MB} MB"
    ),
}
_RISKS = {
    Guard.FILES: "read and change your files",
    Guard.NETWORK: "use the network",
    Guard.SIGNALS: "stop your other programs",
}


def blocked(fault: Fault) -> str:
    said = f": {fault.text}" if fault.text else ""
    return f"blocked by the sandbox's {fault.name} guard, which --no-sandbox lifts{said}"


def advice(fault: Fault) -> str:
    return f"In the sandbox, {RULES[Guard(fault.name)]}. Lift it only for code that you trust."


def risks(missing: set[Guard]) -> str:
    *others, last = (_RISKS[guard] for guard in _RISKS if guard in missing)
    return f"a solution can {', '.join(others)}{', and ' if others else ''}{last}"


def notice(missing: set[Guard]) -> str:
    return (
        f"note: this system lacks some of the sandbox's guards, so {risks(missing)}. Judge only "
        "code that you trust. This is said once; `judge doctor` lists the guards."
    )
