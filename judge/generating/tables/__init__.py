"""Rules and generators for the tables that several of the library's SQL problems share.

A rule returns why it is broken, or None. Copies of those problems in users' workspaces import these
names, so they must stay.
"""

from typing import Any

Row = dict[str, Any]
#: By language.
Reason = dict[str, str]
