"""Which of a program's functions recurse, and what state their calls share. routines.ts does the same for JavaScript."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

Definition = ast.FunctionDef | ast.AsyncFunctionDef
MUTATORS = {
    *("append", "appendleft", "extend", "insert", "pop", "popleft", "remove", "clear", "sort", "reverse"),
    *("add", "discard", "update", "setdefault", "subtract", "rotate", "fill", "__setitem__", "setitem"),
}


@dataclass(eq=False)
class Routine:
    node: Definition
    parent: "Routine | None"
    owner: str | None
    """The class that it is a method of."""
    parameters: list[str] = field(default_factory=list)
    assigned: list[str] = field(default_factory=list)
    """The locals that it gives values to, which may include parameters."""
    callees: "dict[ast.Call, list[Routine]]" = field(default_factory=dict)
    reaches: "set[Routine]" = field(default_factory=set)
    changes: set[str] = field(default_factory=set)
    """The variables that it changes in place, or that are not its own."""
    aliases: dict[str, str] = field(default_factory=dict)
    """After `row = board[r]`, a change to `row` is one to `board`."""

    def __post_init__(self) -> None:
        arguments = self.node.args
        self.parameters = [argument.arg for argument in arguments.posonlyargs + arguments.args + arguments.kwonlyargs]
        self.nodes = [part for statement in self.node.body for part in own_nodes(statement)]
        self.declared = {name for part in self.nodes if isinstance(part, ast.Global | ast.Nonlocal) for name in part.names}
        stored = [part.id for part in self.nodes if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store)]
        self.assigned = [name for name in dict.fromkeys(stored) if name not in self.declared]
        for part in self.nodes:
            if isinstance(part, ast.Assign) and isinstance(part.targets[0], ast.Name):
                if source := self.variable_in(part.value):
                    self.aliases[part.targets[0].id] = source

    @property
    def recurses(self) -> bool:
        return self in self.reaches

    def owns(self, variable: str) -> bool:
        return holder_of(variable) in (*self.parameters, *self.assigned)

    def variable_in(self, node: ast.AST) -> str | None:
        """The variable that an expression is a part of: `board` for `board[r][c]`, and `state.path` for `state.path[0]`."""
        match node:
            case ast.Attribute(ast.Name(name), attribute) if name in ("self", "cls", self.owner):
                return f"{name}.{attribute}"
            case ast.Attribute(ast.Name()) | ast.Subscript(ast.Name(), ast.Constant(str())) if not isinstance(node.ctx, ast.Del):
                return ast.unparse(node)
            case ast.Subscript(_, ast.Slice()) if isinstance(node.ctx, ast.Load):
                return None
            case ast.Attribute(whole) | ast.Subscript(whole):
                return self.variable_in(whole)
            case ast.Name(name) if name not in ("self", "cls"):
                return name
        return None

    def changed_by(self, node: ast.AST) -> list[str]:
        """The variables that one node changes."""
        targets: list[ast.AST] = []
        match node:
            case ast.Name(name, ast.Store()) if name in self.declared:
                return [name]
            case ast.Subscript(ctx=ast.Store() | ast.Del()) | ast.Attribute(ctx=ast.Store()):
                targets = [node]
            case ast.AugAssign(target, _, ast.List() | ast.Set()):
                targets = [target]
            case ast.Call() if self.callees.get(node):
                handed = self.handed_over(node)
                targets = [part for callee, name, value in handed for part in callee.changed_parts(name, value)]
            case ast.Call(ast.Attribute(whole, method)) if method in MUTATORS:
                targets = [whole]
        variables = [variable for target in targets if (variable := self.variable_in(target))]
        return [*variables, *(self.aliases[name] for name in map(holder_of, variables) if name in self.aliases)]

    def changed_parts(self, parameter: str, argument: ast.expr) -> list[ast.expr]:
        """What it changes of an argument, in the caller's words."""
        fields = [name.removeprefix(parameter) for name in self.changes if holder_of(name) == parameter]
        if not isinstance(argument, ast.Name):
            return [argument] if fields else []
        return [ast.parse(argument.id + field, mode="eval").body for field in fields]

    def handed_over(self, call: ast.Call) -> "Iterator[tuple[Routine, str, ast.expr]]":
        """Each argument of a call, with the parameter that takes it."""
        for callee in self.callees[call]:
            parameters = [name for name in callee.parameters if not (callee.owner and name in ("self", "cls"))]
            yield from ((callee, name, value) for name, value in zip(parameters, call.args))
            yield from ((callee, keyword.arg or "", keyword.value) for keyword in call.keywords)

    def recursive_arguments(self) -> list[tuple[str, ast.expr]]:
        handed = (each for call in self.callees for each in self.handed_over(call))
        return [(name, value) for callee, name, value in handed if callee.recurses]

    def shares(self, variable: str) -> bool:
        """A parameter is shared if it is changed in place, and handed on as it is."""
        if not self.owns(variable):
            return True
        holder = holder_of(variable)
        is_handed_on = any(isinstance(value, ast.Name) and value.id == holder for _, value in self.recursive_arguments())
        return self.recurses and holder in self.parameters and variable in self.changes and is_handed_on

    def is_unsteady(self, variable: str) -> bool:
        """Whether a shared parameter may be another object from one call to the next."""
        variable = holder_of(variable)
        is_replaced = any(name == variable and not isinstance(value, ast.Name) for name, value in self.recursive_arguments())
        return variable in self.parameters and (is_replaced or variable in self.assigned)


def holder_of(variable: str) -> str:
    """`state` for `state.path` or `state['path']`. A field of `self` is everyone's, so it is its own holder."""
    return variable if variable.startswith(("self.", "cls.")) else re.split(r"[.\[]", variable)[0]


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """A node and those inside it, in the order of the source, but for the insides of other functions."""
    yield node
    if not isinstance(node, Definition | ast.ClassDef):
        for child in ast.iter_child_nodes(node):
            yield from own_nodes(child)


def defined_in(node: ast.AST, parent: Routine | None, owner: str | None) -> Iterator[Routine]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, Definition):
            yield (routine := Routine(child, parent, owner))
            yield from defined_in(child, routine, None)
        else:
            yield from defined_in(child, parent, child.name if isinstance(child, ast.ClassDef) else owner)


def resolved(callee: ast.expr, caller: Routine, routines: list[Routine]) -> list[Routine]:
    """The functions that a call may be to."""
    match callee:
        case ast.Name(name):
            scope: Routine | None = caller
            while True:
                named = [it for it in routines if it.node.name == name and it.parent is scope and not it.owner]
                if named or scope is None or scope.owns(name):
                    return named
                scope = scope.parent
        case ast.Attribute(receiver, name):
            methods = [it for it in routines if it.node.name == name and it.owner]
            outermost = caller
            while outermost.parent and not outermost.owner:
                outermost = outermost.parent
            if ast.unparse(receiver) in ("self", "cls", outermost.owner):
                return [it for it in methods if it.owner == outermost.owner] or methods
            # `self.items.pop()` in a method called pop is no recursion, and nor is handing a call on to another class.
            others = [it for it in methods if it.owner != outermost.owner]
            return [] if name in MUTATORS or name.startswith("__") or hasattr(list, name) else others or methods
    return []


def routines_of(tree: ast.Module) -> list[Routine]:
    routines = list(defined_in(tree, None, None))
    for routine in routines:
        calls = (node for node in routine.nodes if isinstance(node, ast.Call))
        routine.callees = {call: resolved(call.func, routine, routines) for call in calls}
        routine.reaches = {callee for callees in routine.callees.values() for callee in callees}

    def size() -> int:
        return sum(len(routine.reaches) + len(routine.changes) for routine in routines)

    before = -1
    while before != (before := size()):
        for routine in routines:
            routine.reaches.update(*(callee.reaches for callee in list(routine.reaches)))
            routine.changes.update(name for node in routine.nodes for name in routine.changed_by(node))
    return routines
