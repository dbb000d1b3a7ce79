"""The list of languages. It holds only what is needed before an adapter is imported."""

#: For each folder: the class in its `adapter.py`, its file suffixes, and other names for `--lang`.
#: They are in order of preference for a reference.
LANGUAGES = {
    "python": ("Python", (".py",), ("py", "python3")),
    "javascript": ("JavaScript", (".js",), ("js",)),
    "cpp": ("Cpp", (".cpp", ".cc", ".cxx"), ("c++",)),
    "java": ("Java", (".java",), ()),
    "kotlin": ("Kotlin", (".kt",), ("kt",)),
    "c": ("C", (".c",), ()),
    "csharp": ("CSharp", (".cs",), ("c#", "cs")),
    "go": ("Go", (".go",), ("golang",)),
    "swift": ("Swift", (".swift",), ()),
    "mysql": ("Mysql", (".sql",), ("sql",)),
}
#: The titles of the toolchains that serve more than their own language.
TOOLCHAIN_TITLES = {"cpp": "C/C++"}
#: The suffixes of the site's other languages, which the judge does not run.
OTHER_SUFFIXES = {".rb", ".scala"}

ALIASES = {alias: name for name, (_, _, aliases) in LANGUAGES.items() for alias in aliases}
#: The language of each suffix.
SUFFIXES = {suffix: name for name, (_, suffixes, _) in LANGUAGES.items() for suffix in suffixes}


def suffix_of(language: str) -> str:
    """Returns the suffix that a new file in a language gets."""
    _, suffixes, _ = LANGUAGES[language]
    return suffixes[0]
