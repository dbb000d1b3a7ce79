"""What is said about Java, Kotlin and their tools."""

from pathlib import Path

from judge.messages.base import Message
from judge.messages.errors import MissingToolError


class InstallJdk(Message):
    TEXT = "Install a JDK, 11 or later (apt install default-jdk, or from adoptium.net)."


class InstallKotlin(Message):
    TEXT = "Install the Kotlin compiler (sdk install kotlin, or brew install kotlin)."


class KotlinLibraryNotFound(MissingToolError):
    CAUSE = "kotlin-stdlib.jar was not found under {folder}"
    REMEDY = "Set JUDGE_KOTLINC to the kotlinc in the compiler's own bin folder."
    folder: Path
