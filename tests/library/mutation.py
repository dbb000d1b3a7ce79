"""Mutates a reference, and prints each mutant that scores 100 and yet is wrong somewhere.

    python -m tests.library.mutation PROBLEM WORKSPACE

It is a process of its own, since a mutant may loop forever or take all the memory.
"""

import ast
import json
import resource
import signal
import sys
from copy import deepcopy
from pathlib import Path
from random import Random

from judge.generating.draw import Scale
from judge.generating.space import InputSpace
from judge.problems.model import Group
from tests.folder import cached_tests
from tests.library.calling import function_of
from tests.library.proofs import brute_force, problem_called, sound_solutions

FLIPS = {
    ast.Lt: (ast.LtE, ast.Gt),
    ast.LtE: (ast.Lt, ast.GtE),
    ast.Gt: (ast.GtE, ast.Lt),
    ast.GtE: (ast.Gt, ast.LtE),
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq,),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
}


#: Operators and functions that a slip could put in each other's place.
SWAPS = {ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Add, ast.Div: ast.FloorDiv}
SWAPS |= {ast.FloorDiv: ast.Mult, ast.Mod: ast.FloorDiv, ast.BitOr: ast.BitAnd}
PAIRS = [("min", "max"), ("any", "all"), ("upper", "lower"), ("sum", "max"), ("sorted", "list")]
OPPOSITES = dict(PAIRS) | {other: one for one, other in PAIRS[:3]}


def mutate(tree):
    """Changes the tree in place, and yields each changed node. Every tree gets some changes."""
    for change in (change_numbers_and_comparisons, change_anything_else, change_what_is_printed):
        has_changed = False
        for node in change(tree):
            has_changed = True
            yield node
        if has_changed:
            return


def change_what_is_printed(tree):
    """Cuts the start of each printed text, as a program may do nothing but print one."""
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "print" and node.args:
            text = node.args[0]
            node.args[0] = ast.Subscript(text, ast.Slice(ast.Constant(1)), ast.Load())
            ast.fix_missing_locations(tree)
            yield node
            node.args[0] = text


def change_anything_else(tree):
    """Swaps an operator or a function, flips a truth, or cuts the start of a text or a list."""
    functions = [each for each in ast.walk(tree) if isinstance(each, ast.FunctionDef)]
    bodies = [each.body for each in functions or [tree]]  # Their annotations never run.
    for node in [node for body in bodies for line in body for node in ast.walk(line)]:
        for field, value in ast.iter_fields(node):
            if (other := slip_for(node, field, value)) is not None:
                setattr(node, field, other)
                ast.fix_missing_locations(tree)
                yield node
                setattr(node, field, value)


def slip_for(node, field, value):
    if field in ("id", "attr"):
        return OPPOSITES.get(value)
    if isinstance(value, bool):
        return not value
    if field == "op":
        return SWAPS[type(value)]() if type(value) in SWAPS else None
    is_read = isinstance(value, ast.Name) and isinstance(value.ctx, ast.Load)
    if (is_read and field != "func") or (isinstance(node, ast.Return) and value):
        return ast.Subscript(value, ast.Slice(ast.Constant(1)), ast.Load())
    return None


def change_numbers_and_comparisons(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and type(value := node.value) is int:
            for node.value in (value - 1, value + 1):
                yield node
            node.value = value
        for index, operator in enumerate(node.ops[:] if isinstance(node, ast.Compare) else []):
            for flipped in FLIPS.get(type(operator), ()):
                node.ops[index] = flipped()
                yield node
            node.ops[index] = operator


def answer(code, arguments, seconds):
    """The arguments are JSON, so that each call has its own copy."""
    given = json.loads(arguments)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        return function_of(code)(*given)
    except Exception as error:
        return error
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def other_inputs(name):
    random, space = Random(1), InputSpace(problem_called(name))
    yield from (brute_force(name).random_input(random) for _ in range(600))
    for family in space.families:
        for seed in range(75):
            yield space.generate(family, f"other/{seed}", Scale(seed % 25)).arguments


def main(name, workspace):
    def out_of_time(*_):
        raise TimeoutError

    signal.signal(signal.SIGVTALRM, out_of_time)
    resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))
    cached = cached_tests(Path(workspace), name)
    declared = problem_called(name).hidden.tests
    scored = [cached[test.name] for test in declared if test.group is not Group.STRICT]
    tests = [(json.dumps(case.arguments), case.expected, 0) for case in problem_called(name).cases]
    tests += [(json.dumps(each[0]), *each[1:3]) for test in scored for each in test]
    tree = ast.parse(sound_solutions(name)[0].read_text("utf-8"))
    reference = compile(deepcopy(tree), name, "exec")
    others = {text: answer(reference, text, 10) for text in map(json.dumps, other_inputs(name))}
    mutants, survivors, wrong = 0, 0, []
    for node in mutate(tree):
        mutants, code = mutants + 1, compile(tree, name, "exec")
        if all(answer(code, given, 0.3 + 20 * took) == right for given, right, took in tests):
            survivors += 1
            if found := next((x for x in others if answer(code, x, 10) != others[x]), None):
                wrong.append(f"line {node.lineno}, {ast.unparse(node)}, on {found[:200]}")
    print(json.dumps({"mutants": mutants, "survivors": survivors, "wrong": wrong}))


if __name__ == "__main__":
    main(*sys.argv[1:])
