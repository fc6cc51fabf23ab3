"""What keeps the code easy to find one's way in, beyond import-linter's contracts."""

import ast
import re
from collections import Counter

from tests.flows.running import ROOT


def statements(*folders):
    for path in (path for folder in folders for path in (ROOT / folder).rglob("*.py")):
        yield from ast.parse(path.read_text(encoding="utf-8")).body


def name_of(node):
    match node:
        case ast.ClassDef(name) | ast.AnnAssign(ast.Name(name)) | ast.Assign([ast.Name(name)]):
            return name
    return ""


def test_no_two_types_have_the_same_name():
    names = Counter(map(name_of, statements("cli", "cogs", "data", "engine")))
    assert [n for n, count in names.items() if count > 1 and re.match("_?[A-Z][a-z]", n)] == []


def test_no_test_file_imports_another():
    imported = (node.module for node in statements("tests") if isinstance(node, ast.ImportFrom))
    assert [module for module in imported if ".test_" in module] == []
