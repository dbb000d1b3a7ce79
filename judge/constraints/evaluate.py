"""Whether an input meets its conditions."""

import operator
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain, pairwise
from typing import Any

from judge.constraints import graphs
from judge.constraints.tree import Condition, Node

#: The parameters by name, and the index variables that are in use.
Scope = dict[str, Any]


def _power(base: Any, exponent: Any) -> Any:
    if abs(exponent) * int(abs(base)).bit_length() > 4096 or (base < 0 and exponent % 1):
        raise OverflowError
    return base**exponent


OPERATIONS: dict[str, Callable[..., Any]] = {
    **{"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv},
    **{"//": operator.floordiv, "%": operator.mod, "**": _power},
    **{"<": operator.lt, "<=": operator.le, "==": operator.eq, "!=": operator.ne},
    "abs": abs,
    "len": len,
    "lesser": min,
    "greater": max,
    "in": lambda item, options: item in options,
    "not in": lambda item, options: item not in options,
    "subset": lambda part, whole: Counter(map(hashable, part)) <= Counter(map(hashable, whole)),
    "simple": graphs.is_simple,
    "connected": graphs.is_connected,
    "acyclic": graphs.is_acyclic,
}


def flatten(value: Any, depth: int) -> list[Any]:
    """Everything that many indexes deep."""
    items = [value]
    for _ in range(depth):
        items = list(chain.from_iterable(items))
    return items


def counted_depth(node: Node) -> int:
    """count() looks at characters when given one, and otherwise at whole elements."""
    is_character = isinstance(node.value, str) and len(node.value) == 1
    return node.ref.kind.depth + is_character


def hashable(value: Any) -> Any:
    return tuple(map(hashable, value)) if isinstance(value, list) else value


def column_of(node: Node, rows: Any) -> Any:
    """What distinct() or sorted() looks at."""
    return rows if node.value is None else [row[node.value] for row in rows]


def _of_one_part(node: Node) -> Callable[[Any], Any]:
    depth = node.ref.kind.depth
    functions: dict[str, Callable[[Any], Any]] = {
        "count": lambda part: flatten(part, counted_depth(node)).count(node.value),
        "sum": lambda part: sum(flatten(part, depth)),
        "min": lambda part: min(flatten(part, depth)),
        "max": lambda part: max(flatten(part, depth)),
        "chars": lambda part: set("".join(flatten(part, depth))) <= set(node.value),
        "distinct": lambda part: len({*map(hashable, column_of(node, part))}) == len(part),
        "sorted": lambda part: all(a <= b for a, b in pairwise(column_of(node, part))),
    }
    return functions[node.op]


@cache
def evaluator(node: Node) -> Callable[[Scope], Any]:
    """Raises IndexError or ValueError where the input has no such element."""
    op, _, args, value = node
    parts = [evaluator(arg) for arg in args]
    if op == "const":
        return lambda scope: value
    if op in ("index", "ref"):
        return _element(value, args)
    if op in ("and", "or"):
        combine = all if op == "and" else any
        return lambda scope: combine(part(scope) for part in parts)
    function: Callable[..., Any] = OPERATIONS.get(op) or _of_one_part(node)
    first, last = parts[0], parts[-1]
    if len(parts) == 1:
        return lambda scope: function(first(scope))
    return lambda scope: function(first(scope), last(scope))


def _element(name: str, indexes: tuple[Node, ...]) -> Callable[[Scope], Any]:
    if not indexes:
        return operator.itemgetter(name)
    whole, index = _element(name, indexes[:-1]), evaluator(indexes[-1])
    if indexes[-1].op in ("const", "index"):
        return lambda scope: whole(scope)[index(scope)]

    def calculated(scope: Scope) -> Any:
        if (position := index(scope)) < 0:
            raise IndexError  # xs[i - 1] is not the last element when i is 0.
        return whole(scope)[position]

    return calculated


def holds(test: Callable[[Scope], Any], scope: Scope) -> bool:
    """A condition on an element that does not exist holds."""
    try:
        return bool(test(scope))
    except (IndexError, ValueError):
        return True
    except ArithmeticError:
        return False


def _bindings(extents: list[tuple[str, Callable[[Scope], Any]]], scope: Scope) -> Iterator[None]:
    (name, whole), *inner = extents
    try:
        length = len(whole(scope))
    except (IndexError, KeyError):
        return
    for scope[name] in range(length):
        if inner:
            yield from _bindings(inner, scope)
        else:
            yield None


@cache
def _plan(node: Node) -> tuple[list[tuple[str, Callable[[Scope], Any]]], int | None]:
    """The loops to run; and if every element is compared with one number, which side it is on."""
    loops = [(name, evaluator(extent)) for name, extent in node.extents().items()]
    for side, ref in enumerate(node.args if node.op in ("<", "<=") else ()):
        is_every = ref.op == "ref" and [arg.value for arg in ref.args] == ref.indexes() != []
        if is_every and not node.args[1 - side].indexes():
            return loops, side
    return loops, None


def _extreme_holds(node: Node, side: int, scope: Scope) -> bool:
    ref, limit = node.args[side], evaluator(node.args[1 - side])(scope)
    elements = flatten(scope[ref.value], len(ref.args))
    pair = (limit, min(elements)) if side else (max(elements), limit)
    return bool(OPERATIONS[node.op](*pair))


def violations(node: Node, scope: Scope) -> Iterator[Scope]:
    """The scope, with the index variables set, at each place where the condition fails."""
    loops, side = _plan(node)
    if side is not None and holds(lambda scope: _extreme_holds(node, side, scope), scope):
        return
    test = evaluator(node)
    for _ in _bindings(loops, scope) if loops else [None]:
        if not holds(test, scope):
            yield scope


def first_broken(conditions: list[Condition], given: Scope) -> tuple[Condition, Scope] | None:
    scope = dict(given)
    for condition in conditions:
        for place in violations(condition.node, scope):
            return condition, {name: place[name] for name in condition.node.extents()}
    return None
