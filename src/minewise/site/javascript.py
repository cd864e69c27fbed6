"""The two jobs of a bundler that the game needs: making modules smaller and following imports.

This is no parser: it reads our own formatted modules, and a test has the TypeScript compiler
confirm that each of them keeps its meaning.
"""

import re

# Literals are matched only to be stepped over, since they may hold what looks like a comment.
_TOKEN = re.compile(
    r"""
      (?P<dropped>
          ^[ \t]*//[^\n]* | (?:^[ \t]*)? /\*\*(?!/).*?\*/ | ^[ \t]+
        | (?<=[(){}\[\],;:=?&|<>])[ ] | [ ](?=[(){}\[\],;:=?&|<>"`])
      )
    | //[^\n]*
    | /\*.*?\*/
    | "(?:\\.|[^"\\\n])*"
    | '(?:\\.|[^'\\\n])*'
    | `(?:\\.|\$\{[^`}]*(?:`[^`]*`[^`}]*)+\}|[^`\\])*`
    | (?:[(,=:!&|?>\[]|\breturn) \s* /(?![/*]) (?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n\[])+ /
    """,
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)
_IMPORT = re.compile(
    r"""^(?:import\s*|(?:import|export)\b[\w$\s,*{}]*?\bfrom\s*)["'](\.[^"']+)["']""", re.MULTILINE
)


def compact(source: str) -> str:
    """Drop comment lines, JSDoc and spare spaces, but no line, so stack traces stay true."""

    def blank(token: re.Match[str]) -> str:
        return "\n" * token[0].count("\n") if token["dropped"] else token[0]

    return _TOKEN.sub(blank, source)


def static_imports(source: str) -> list[str]:
    """The relative paths that a module imports or re-exports, leaving out `import()`."""
    return _IMPORT.findall(source)
