"""Runs main.py, and says on standard error where a computed negative index wrapped round.

`board[-1]` is meant; `board[r - 1]` with r at 0 is not. A wrap that fetches a blank is harmless,
and happens all along the edge, so only one that fetches something is told.
"""

import ast
import sys
import types

SEQUENCES = (list, tuple, str, bytes, bytearray)
BLANKS = (0, "0", "", None)
told = set()


def fetch(line, name, value, *keys):
    landed = []
    for key in keys:
        wraps = isinstance(value, SEQUENCES) and type(key) is int and key < 0
        landed.append(key + len(value) if wraps else key)
        value = value[key]
    if line not in told and landed != list(keys) and value not in BLANKS:
        told.add(line)
        asked, reached = (name + "".join(f"[{key!r}]" for key in path) for path in (keys, landed))
        print(f"main.py:{line}: wrapped index: {asked} is {reached}", file=sys.__stderr__, flush=True)
    return value


class Tracer(ast.NodeTransformer):
    def visit_Subscript(self, node):
        base, keys = node, []
        while isinstance(base, ast.Subscript):
            base, keys = base.value, [base.slice, *keys]
        is_meant = any(isinstance(key, (ast.Slice, ast.UnaryOp, ast.Tuple)) for key in keys)
        if is_meant or not isinstance(node.ctx, ast.Load) or not isinstance(base, ast.Name):
            return self.generic_visit(node)
        place = [ast.Constant(node.lineno), ast.Constant(base.id), base]
        call = ast.Call(ast.Name("_traced_fetch", ast.Load()), place + [*map(self.visit, keys)], [])
        return ast.copy_location(call, node)


with open("main.py", encoding="utf-8") as file:
    tree = ast.fix_missing_locations(Tracer().visit(ast.parse(file.read(), "main.py")))
tracer, program = sys.modules["__main__"], types.ModuleType("__main__")
vars(program).update(__file__="main.py", _traced_fetch=fetch)
sys.modules["__main__"] = program
exec(compile(tree, "main.py", "exec"), vars(program))
