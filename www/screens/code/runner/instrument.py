"""Adds calls to the watcher to a learner's program, and keeps every line number.

The board stays a plain list, so nothing that the program does to it behaves differently. instrument.ts does
the same for JavaScript.
"""

import ast

WATCHER = "__watcher__"
MUTATORS = {"append", "extend", "insert", "__setitem__", "setitem"}


def hook(name: str, node: ast.AST, *args: ast.expr) -> ast.Call:
    """A call of one of the watcher's methods, with the node's line as its first argument."""
    method = ast.Attribute(ast.Name(WATCHER, ast.Load()), name, ast.Load())
    return ast.copy_location(ast.Call(method, [ast.Constant(node.lineno), *args], []), node)


def statement(call: ast.Call) -> ast.Expr:
    return ast.copy_location(ast.Expr(call), call)


def stores_in(node: ast.AST) -> list[ast.expr]:
    """Everything that is written into, such as `board[r]` in `board[r][c] = d`."""
    stores: list[ast.expr] = []
    for part in ast.walk(node):
        if isinstance(part, ast.Subscript) and isinstance(part.ctx, ast.Store):
            stores.append(part.value)
        elif isinstance(part, ast.Attribute) and part.attr in MUTATORS:
            stores.append(part.value)
    return stores


def enter(node: ast.AST, parameters: list[str]) -> ast.Expr:
    """Tells the watcher of a new call, and of the names under which it may have a grid."""
    written = [part.id for store in stores_in(node) for part in ast.walk(store) if isinstance(part, ast.Name)]
    return statement(hook("enter", node, ast.Constant(tuple(dict.fromkeys(parameters + written)))))


class Instrumenter(ast.NodeTransformer):
    def __init__(self) -> None:
        self.functions = 0

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        start = enter(node, [argument.arg for argument in node.args.posonlyargs + node.args.args])
        self.functions += 1
        self.generic_visit(node)
        self.functions -= 1
        docstring = node.body[:1] if ast.get_docstring(node) is not None else []
        guarded = ast.copy_location(ast.Try(node.body, [], [], [statement(hook("leave", node))]), node)
        node.body = [*docstring, start, guarded]
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        if node.value is not None:
            node.value = hook("returned", node, node.value)
        return node

    def visit_For(self, node: ast.For | ast.While) -> ast.AST:
        self.generic_visit(node)
        node.body.insert(0, statement(hook("tick", node)))
        return node

    def visit_While(self, node: ast.While) -> ast.AST | list[ast.AST]:
        if self.functions > 0:
            return self.visit_For(node)
        # A script may do its whole search in a loop, outside any function.
        return [enter(node, []), self.visit_For(node), statement(hook("leave", node))]

    def visit_Assign(self, node: ast.stmt) -> ast.AST | list[ast.AST]:
        return [node, statement(hook("wrote", node))] if stores_in(node) else node

    visit_AugAssign = visit_AnnAssign = visit_Expr = visit_Assign


def instrumented(source: str, filename: str) -> ast.Module:
    return ast.fix_missing_locations(Instrumenter().visit(ast.parse(source, filename)))
