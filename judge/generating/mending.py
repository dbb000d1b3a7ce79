"""What the ways of repairing an input have in common."""

from judge.constraints.tree import Node

#: How often one place is drawn afresh before it is given up.
REDRAWS = 12
#: The most places that are mended one by one.
FEW_PLACES = 30


class HopelessError(Exception):
    """A fresh input is a better bet than more repairs."""


def compares_two_elements(node: Node) -> bool:
    return node.op in ("<", "<=") and all(arg.op == "ref" and arg.args for arg in node.args)
