"""The catalogues as Fluent's syntax trees."""

from functools import cache

from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from data.text.texts import LOCALES


class Nodes(Visitor):
    def __init__(self, root, kind):
        self.kind, self.found = kind, []
        self.visit(root)

    def generic_visit(self, node):
        if isinstance(node, self.kind):
            self.found.append(node)
        super().generic_visit(node)


@cache
def entries(language):
    files = sorted((LOCALES / language).glob("*.ftl"))
    return [entry for file in files for entry in parse(file.read_text("utf-8")).body]


@cache
def patterns(language):
    found = {}
    for message in entries(language):
        if isinstance(message, ast.Message):
            if message.value:
                found[message.id.name] = message.value
            found |= {f"{message.id.name}.{a.id.name}": a.value for a in message.attributes}
    return found
