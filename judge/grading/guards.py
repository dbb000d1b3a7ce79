"""Describes the sandbox's guards."""

from judge.messages import guards as say
from judge.sandbox.launcher import MOST_PROCESSES, MOST_THREADS
from judge.sandbox.model import DISK_LIMIT, FILE_LIMIT, MB, MOST_FILES, Guard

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
#: What Linux needs for each of those.
KERNEL_FEATURES = {
    Guard.FILES: "Landlock",
    Guard.NETWORK: "seccomp",
    Guard.SIGNALS: "SECCOMP_RET_USER_NOTIF",
}
