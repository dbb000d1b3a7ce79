"""Describes the sandbox's guards."""

from judge.messages import guards as say
from judge.sandbox.facts import DISK_LIMIT, FILE_LIMIT, MB, MOST_FILES, Guard
from judge.sandbox.launcher import MOST_PROCESSES, MOST_THREADS

RULES = {
    Guard.FILES: say.FilesRule(),
    Guard.NETWORK: say.NetworkRule(),
    Guard.SIGNALS: say.SignalsRule(),
    Guard.PROCESSES: say.ProcessesRule(MOST_PROCESSES, MOST_THREADS),
    Guard.DISK: say.DiskRule(DISK_LIMIT // MB, MOST_FILES, FILE_LIMIT // MB),
}
#: Of the guards that a system may lack.
RISKS = {
    Guard.FILES: say.FilesRisk(),
    Guard.NETWORK: say.NetworkRisk(),
    Guard.SIGNALS: say.SignalsRisk(),
}
