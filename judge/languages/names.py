"""Registers each language: its folder, the class in its `adapter.py`, and its file suffixes.

They are in order of preference for a reference.
"""

LANGUAGES = {
    "python": ("Python", (".py",)),
    "javascript": ("JavaScript", (".js",)),
    "cpp": ("Cpp", (".cpp", ".cc", ".cxx")),
    "java": ("Java", (".java",)),
    "kotlin": ("Kotlin", (".kt",)),
    "mysql": ("Mysql", (".sql",)),
}
ALIASES = {
    "py": "python",
    "python3": "python",
    "js": "javascript",
    "c++": "cpp",
    "kt": "kotlin",
    "sql": "mysql",
}
SUFFIXES = {suffix for _, suffixes in LANGUAGES.values() for suffix in suffixes}


def suffix_of(language: str) -> str:
    """Returns the suffix that a new file in a language gets."""
    _, suffixes = LANGUAGES[language]
    return suffixes[0]
