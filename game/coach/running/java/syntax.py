"""Searches the syntax tree of Java code. Code that does not compile has a tree too."""

from collections import defaultdict
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tree_sitter import Node


def find_nodes(code: str, patterns: str) -> "defaultdict[str, list[Node]]":
    """Return the nodes that match some tree-sitter patterns, by the name after each pattern's @."""
    import tree_sitter_java  # only a Java program needs these
    from tree_sitter import Language, Parser, Query, QueryCursor

    java = Language(tree_sitter_java.language())
    tree = Parser(java).parse(code.encode())
    return defaultdict(list, QueryCursor(Query(java, patterns)).captures(tree.root_node))


def text_of(node: "Node") -> str:
    return (node.text or b"").decode()
