"""Gives a program's sets of strings an order that follows from a seed, as PYTHONHASHSEED would.

That is read only as an interpreter starts, which takes seconds here.
"""

import ast
import builtins
from collections.abc import Callable, Iterator
from typing import Any

SET_OPERATIONS = "__and__ __or__ __sub__ __xor__ copy difference intersection symmetric_difference union"

seed = 0


def holds_text(item: object) -> bool:
    if isinstance(item, (tuple, builtins.frozenset)):
        return any(map(holds_text, item))
    return isinstance(item, (str, bytes))


def seeded(kind: Any) -> Any:
    def in_order(items: Any) -> Iterator[object]:
        order = list(kind.__iter__(items))
        if any(map(holds_text, order)):
            order.sort(key=lambda item: hash((seed, item, seed)))
        return iter(order)

    def pop(items: Any) -> object:
        if not holds_text(next(kind.__iter__(items), None)):
            return kind.pop(items)
        first = next(iter(items))
        items.remove(first)
        return first

    def staying_seeded(operation: Any) -> Callable[..., object]:
        def method(items: Any, *others: object) -> object:
            result = operation(items, *others)
            return result if result is NotImplemented else type(items)(result)

        return method

    methods = {name: staying_seeded(getattr(kind, name)) for name in SET_OPERATIONS.split()}
    return type(kind.__name__, (kind,), methods | {"__iter__": in_order, "pop": pop})


# The program imports these in place of the built-in ones.
set = __braces__ = seeded(builtins.set)
frozenset = seeded(builtins.frozenset)


class SeededBraces(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node, (ast.Set, ast.SetComp)):
            return node
        return ast.copy_location(ast.Call(ast.Name("__braces__", ast.Load()), [node], []), node)


def seeded_tree(source: str) -> Any:
    tree: Any = SeededBraces().visit(ast.parse(source))
    futures = [i for i, node in enumerate(tree.body) if getattr(node, "module", "") == "__future__"]
    ours = ast.parse(f"from {__name__} import __braces__, frozenset, set").body[0]
    tree.body.insert(max(futures, default=-1) + 1, ours)
    return ast.fix_missing_locations(tree)
