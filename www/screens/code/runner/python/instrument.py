"""Adds calls to the watchers to a learner's program, and keeps every line number.

Its values stay as they are, so nothing that the program does with them behaves differently. instrument.ts does
the same for JavaScript.
"""

import ast

from routines import Definition, Routine, holder_of, own_nodes, routines_of

TAPE, TRACER, WATCHER, FRAME = "__tape__", "__tracer__", "__watcher__", "__frame__"
FILLERS = {"append", "extend", "insert", "__setitem__", "setitem"}


def hook(owner: str, method: str, node: ast.AST, *args: object) -> ast.Call:
    """A call of one of a watcher's methods. Arguments that are not code yet become constants."""
    function = ast.Attribute(ast.Name(owner, ast.Load()), method, ast.Load())
    function.lineno = function.end_lineno = node.lineno
    function.col_offset = function.end_col_offset = node.col_offset
    code = [arg if isinstance(arg, ast.expr) else ast.Constant(arg) for arg in args]
    return ast.copy_location(ast.Call(function, code, []), node)


def statement(call: ast.Call) -> ast.Expr:
    return ast.copy_location(ast.Expr(call), call)


def expression(text: str, node: ast.AST) -> ast.expr:
    parsed = ast.parse(text, mode="eval").body
    for part in ast.walk(parsed):
        ast.copy_location(part, node)
    return parsed


def docstring_of(node: Definition) -> list[ast.stmt]:
    return node.body[:1] if ast.get_docstring(node) is not None else []


class Ticks(ast.NodeTransformer):
    """Has each loop look at the clock."""

    def visit_For(self, node: ast.For | ast.While) -> ast.AST:
        self.generic_visit(node)
        node.body.insert(0, statement(hook(TAPE, "tick", node, node.lineno)))
        return node

    visit_While = visit_For


class CallHooks(ast.NodeTransformer):
    """Reports the calls of the recursion and of what leads to it, and with `has_values` their variables too."""

    def __init__(self, tree: ast.Module, judged: str | None, has_values: bool) -> None:
        self.routines = {routine.node: routine for routine in routines_of(tree)}
        self.judged, self.has_values = judged, has_values
        recursive = [routine for routine in self.routines.values() if routine.recurses]
        involved = {callee for routine in recursive for callee in routine.reaches} if has_values else set()
        self.shared = {it: sorted(filter(it.shares, it.changes)) for it in involved}
        self.routine: Routine | None = None

    def has_frame(self, routine: Routine | None) -> bool:
        if routine is None or not self.has_values:
            return routine is not None and routine.recurses
        return routine.node.name == self.judged or any(callee.recurses for callee in routine.reaches)

    def visit_FunctionDef(self, node: Definition) -> ast.AST:
        outer, self.routine = self.routine, (routine := self.routines[node])
        docstring = docstring_of(node)
        node.body = self.generic_visit(ast.Module(node.body, [])).body
        self.routine = outer
        if self.has_frame(routine):
            call = expression(FRAME, node)
            ending = statement(hook(TRACER, "returned", node, call, node.end_lineno, None))
            handler = ast.ExceptHandler(None, None, [statement(hook(TRACER, "threw", node, call)), ast.Raise()])
            guarded = ast.copy_location(ast.Try([*node.body, ending], [handler], [], []), node)
            start = ast.copy_location(ast.Assign([ast.Name(FRAME, ast.Store())], hook(TRACER, "new_frame", node)), node)
            node.body = [*docstring, start, statement(self.entry(routine)), guarded]
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def entry(self, routine: Routine) -> ast.Call:
        node = routine.node
        # A helper's variable can be read from here unless it is the helper's own, or a local hides it.
        theirs = (name for it in routine.reaches for name in self.shared.get(it, []) if not it.owns(name))
        shared = {*self.shared.get(routine, []), *(name for name in theirs if not routine.owns(name))}
        if not routine.recurses:
            shared = {name for it in routine.reaches for name in self.shared.get(it, [])}
        is_shown = lambda name: self.has_values and name not in map(holder_of, shared) and name not in ("self", "cls", "_")
        parameters = [name for name in routine.parameters if is_shown(name)]
        others = [name for name in routine.assigned if is_shown(name) and name not in parameters]
        signature = " ".join([str(node.lineno), node.name, *parameters, "|", *others])

        readers = "".join(f"({name!r}, lambda: {name}), " for name in sorted(shared) if routine.recurses)
        is_unsteady = any(map(routine.is_unsteady, self.shared.get(routine, [])))
        survey = f"({readers})" if is_unsteady or not readers else f"not {TRACER}.recursion and ({readers})"
        required = len(node.args.posonlyargs + node.args.args) - len(node.args.defaults)
        listed = lambda names: f"[{', '.join(name for name in names if name not in ('self', 'cls'))}]"
        asked = f"({listed(routine.parameters[:required])}, {listed(routine.parameters[required:])})"
        is_judged = self.has_values and node.name == self.judged
        arguments = [expression(text, node) for text in (survey, asked if is_judged else "None")]
        return hook(TRACER, "call", node, expression(FRAME, node), signature, (*parameters, *others), routine.recurses, *arguments)

    def visit_Return(self, node: ast.Return) -> ast.AST:
        self.generic_visit(node)
        if self.has_frame(self.routine):
            node.value = hook(TRACER, "returned", node, expression(FRAME, node), node.lineno, node.value)
        return node

    def visit_Yield(self, node: ast.Yield) -> ast.AST:
        self.generic_visit(node)
        if self.has_values and self.has_frame(self.routine):
            node.value = hook(TRACER, "yielded", node, expression(FRAME, node), node.lineno, node.value)
        return node

    def shared_among(self, nodes: list[ast.AST]) -> list[str]:
        routine = self.routine
        changed = [name for node in nodes for name in routine.changed_by(node)] if routine else []
        return [name for name in dict.fromkeys(changed) if name in self.shared.get(routine, [])]

    def visit_Call(self, node: ast.Call) -> ast.AST:
        names = self.shared_among([node])
        callees = self.routine.callees.get(node, []) if self.routine else []
        is_helper, recurses = bool(callees), any(it.recurses for it in callees)
        self.generic_visit(node)
        looked: ast.Call = node
        for name in names:
            if recurses and not self.routine.is_unsteady(name):
                continue
            method = "saw" if recurses else "appended" if ast.unparse(node.func) == f"{name}.append" else "changed"
            # A helper that can set a field may not have done so yet.
            value = f"{TRACER}.read(lambda: {name})" if is_helper and holder_of(name) != name else name
            looked = hook(TRACER, method, node, looked, name, node.lineno, expression(value, node))
        return looked

    def visit_Assign(self, node: ast.stmt) -> list[ast.AST]:
        stores = [part for part in own_nodes(node) if not isinstance(part, ast.Call)]
        rebound = [part.id for part in stores if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store)]
        names = dict.fromkeys([*self.shared_among(stores), *(it for it in rebound if it in self.shared.get(self.routine, []))])
        self.generic_visit(node)
        looks = [hook(TRACER, "changed", node, None, name, node.lineno, expression(name, node)) for name in names]
        return [node, *map(statement, looks)]

    visit_AugAssign = visit_AnnAssign = visit_Delete = visit_Assign


def stores_in(node: ast.AST) -> list[ast.expr]:
    """Everything that is written into, such as `board[r]` in `board[r][c] = d`."""
    is_store = lambda part: isinstance(part, ast.Subscript) and isinstance(part.ctx, ast.Store)
    is_filling = lambda part: isinstance(part, ast.Attribute) and part.attr in FILLERS
    return [part.value for part in ast.walk(node) if is_store(part) or is_filling(part)]


class GridHooks(ast.NodeTransformer):
    """Has the Sudoku's watcher look at its grid after each statement that may have written on it."""

    def __init__(self) -> None:
        self.functions = 0

    def enter(self, node: ast.stmt, parameters: list[str]) -> ast.Expr:
        """Tells the watcher of a new call, and of the names under which it may have a grid."""
        written = [part.id for store in stores_in(node) for part in ast.walk(store) if isinstance(part, ast.Name)]
        return statement(hook(WATCHER, "enter", node, node.lineno, tuple(dict.fromkeys(parameters + written))))

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        start = self.enter(node, [argument.arg for argument in node.args.posonlyargs + node.args.args])
        self.functions += 1
        self.generic_visit(node)
        self.functions -= 1
        guarded = ast.copy_location(ast.Try(node.body, [], [], [statement(hook(WATCHER, "leave", node))]), node)
        node.body = [*docstring_of(node), start, guarded]
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        if node.value is not None:
            node.value = hook(WATCHER, "returned", node, node.value)
        return node

    def visit_While(self, node: ast.While) -> ast.AST | list[ast.AST]:
        start = self.enter(node, [])
        self.generic_visit(node)
        # A script may do its whole search in a loop, outside any function.
        return node if self.functions > 0 else [start, node, statement(hook(WATCHER, "leave", node))]

    def visit_Assign(self, node: ast.stmt) -> ast.AST | list[ast.AST]:
        return [node, statement(hook(WATCHER, "wrote", node, node.lineno))] if stores_in(node) else node

    visit_AugAssign = visit_AnnAssign = visit_Expr = visit_Assign


def instrumented(tree: ast.Module, judged: str | None, is_sudoku: bool) -> ast.Module:
    tree = CallHooks(tree, judged, has_values=not is_sudoku).visit(tree)
    return ast.fix_missing_locations(Ticks().visit(GridHooks().visit(tree) if is_sudoku else tree))
