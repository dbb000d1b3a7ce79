"""The standard headers of a C++ build: those that are added, supplied or precompiled."""

import re
from collections.abc import Sequence
from itertools import takewhile

from judge.languages.external import Build, Shortcut

FALLBACK_FOLDER = "fallback"
_ALL_HEADERS = "bits/stdc++.h"
#: The site's wrapper code includes some headers, so a solution that it accepts may lack an
#: #include. But each header declares names that may clash with the solution's, so these sets are
#: tried in order until one compiles.
_ADDED_HEADERS = (
    (),
    ("cstdio", "cstdlib", "limits", "stdexcept", "string", "tuple", "vector", "indirect.h"),
    (_ALL_HEADERS,),
)
_INCLUDES_ALL_HEADERS = re.compile(r"\s*#include ?<bits/stdc\+\+\.h>")
#: For compilers that lack bits/stdc++.h, such as Apple's.
_HEADERS = """
    algorithm any array atomic bitset cassert cctype cerrno cfloat charconv chrono cinttypes climits
    cmath complex cstdarg cstddef cstdint cstdio cstdlib cstring ctime deque exception forward_list
    fstream functional future iomanip iostream iterator limits list locale map memory mutex numeric
    optional queue random ratio regex set sstream stack stdexcept string string_view thread tuple
    type_traits typeinfo unordered_map unordered_set utility valarray variant vector
"""
_CPP20_HEADERS = ("bit", "compare", "concepts", "format", "numbers", "ranges", "span", "version")

#: On the site, other headers include these indirectly, in whole or in their best-known parts.
_INDIRECT_HEADERS = (
    *("algorithm", "cctype", "climits", "cmath", "cstdint", "cstring", "functional", "iterator"),
    *("numeric", "unordered_map"),
)

_HEADER_LINE = re.compile(r"\s*(?:#\s*include\s*<([\w+./]+)>\s*)?(?://[^\\]*)?")


def header_sets(source: str) -> Sequence[tuple[str, ...]]:
    """Returns the sets of headers to try adding to a source, in order."""
    return _ADDED_HEADERS[:1] if _INCLUDES_ALL_HEADERS.match(source) else _ADDED_HEADERS


def fallback_files() -> dict[str, str]:
    """Returns the headers that are found in `FALLBACK_FOLDER` if the compiler has none so named."""
    newer = (
        f"#if __cplusplus > 201703L && __has_include(<{name}>)\n#include <{name}>\n#endif\n"
        for name in _CPP20_HEADERS
    )
    indirect = f"#ifdef _LIBCPP_VERSION\n{_including(_INDIRECT_HEADERS)}#endif\n"
    return {
        f"{FALLBACK_FOLDER}/{_ALL_HEADERS}": _including(_HEADERS.split()) + "".join(newer),
        f"{FALLBACK_FOLDER}/indirect.h": indirect,
    }


def precompiled(source: str, added: tuple[str, ...], compiler: list[str]) -> list[Shortcut]:
    """Returns the shortcut that precompiles the first headers of a build, if it has one."""
    if added and _ALL_HEADERS not in added:
        return []
    if not (headers := added or _leading_headers(source)):
        return []
    # Fails under clang, whose precompiled headers only work in the folder where they were made.
    text = "#ifdef __clang__\n#error\n#endif\n" + _including(headers)
    command = [*compiler, "-x", "c++-header", "first.h", "-o", "first.h.gch"]
    return [Shortcut("--include={}/first.h", Build({"first.h": text}, [[command]]))]


def _leading_headers(source: str) -> list[str]:
    """Returns the standard headers that come before anything else but line comments."""
    lines = takewhile(bool, map(_HEADER_LINE.fullmatch, source.split("\n")))
    return [line[1] for line in lines if line and line[1]]


def _including(headers: Sequence[str]) -> str:
    return "".join(f"#include <{name}>\n" for name in headers)
