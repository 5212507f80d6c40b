"""Rewrites source text, byte for byte, into the subset of HCL that tree-sitter reads correctly.

Comments, the text of strings and line ends that mean nothing become spaces, a heredoc becomes a quoted string, and
the few tokens that the grammar lacks become ones that it has. No offset moves, so a reader takes the structure from
the mask and every name and value from the source. The grammar ignores line ends, so their rules are checked here.
"""

from __future__ import annotations

import re
import string
from dataclasses import dataclass, field
from typing import Literal

from destroylint.hcl.parse.errors import MAX_NESTING, MAX_SYMBOLS, TOO_DEEP, TOO_MUCH, error_at
from destroylint.hcl.source import HclError, SourceFile, Span

Content = Literal["body", "expression", "template"]

_SPACES = bytes.maketrans(b"\t\r", b"  ")
_QUOTE, _HASH, _SLASH, _LESS, _BRACE, _TILDE, _COMMA = b'"#/<{~,'
_NOT_SYMBOLS = (string.ascii_letters + string.digits + string.whitespace + "_").encode()
_CLOSERS = dict(zip(b"([{", b")]}", strict=True))

_NAME = rb"[\w\x80-\xff-]++"
_GAP = rb"(?:\s|#[^\n]*+|//[^\n]*+|/\*(?s:.*?)\*/)*+"
_CODE_TOKEN = re.compile(rb'"[^"\\$%\n]*+"|"|#[^\n]*|//[^\n]*|/\*|<<|\(|\)|\[|\]|\{|\}')
_FOR_INTRO = re.compile(_GAP + rb"for(?![\w-])" + _GAP + _NAME + _GAP + rb"(?:,|in\b)")
_DIRECTIVE = re.compile(rb"%\{~?" + _GAP + rb"(end)?(if|for)")
_HEREDOC_START = re.compile(rb"<<-?(" + _NAME + rb")\r?\n")
_TEXT_TOKEN = re.compile(rb"[$%]\{(?<!\$\$\{)(?<!%%\{)|\n")
_QUOTED_TEXT = re.compile(
    rb'(?:[^"\\$%\n]++|\$\$\{|%%\{|[$%](?!\{)|\\[nrt"\\]'
    rb"|\\(?:u|U0000)(?![dD][89a-fA-F])[0-9a-fA-F]{4}|\\U00(?:0[1-9a-fA-F]|10)[0-9a-fA-F]{4})*+"
)

_EXPONENT = re.compile(rb"\d(?<![\w.\x80-\xff]\d)(?<![\d.][eE][+-]\d)\d*+\.?[eE][+-]?\d++(?![eE][+-]?\d|\.\d)")
_NAME_WITH_HYPHEN = re.compile(rb"(?<![\w\x80-\xff])[A-Za-z_\x80-\xff][\w\x80-\xff-]*-\Z")
_LONGEST_NAME = 256
_SPACED_SPLAT = re.compile(rb"\[(?: ++\* *+|\* ++)\]|\. ++\*")
_SPACED_NAMESPACE = re.compile(rb"(?<! ) *+:: *+")
_LINE_THAT_COULD_CONTINUE = re.compile(rb"\n *+[-(\[{]")

_SPLIT_EXPRESSION = "an expression needs parentheses to span lines"
_ODD_SPACE = "this line has white space other than spaces and tabs"
_FAULTS = [
    (re.compile(rb"\n *+[+*/%=<>&|?:.,]"), f"a line cannot start with an operator or a comma: {_SPLIT_EXPRESSION}"),
    (
        re.compile(rb"[-+*/%=<>&|!?:.](?<!\.\*)(?<![\w\x80-\xff-]-)(?= *+\n)"),
        f"a value is missing: {_SPLIT_EXPRESSION}",
    ),
    (re.compile(rb"=(?<![=!<>]=)(?![=>])[^\n,{=]*+=(?<![!<>]=)(?![=>])"), "each argument needs a line of its own"),
    (re.compile(rb"\$\{ *+\}"), "this interpolation is empty"),
    (re.compile(rb"::(?!" + _NAME + rb"(?:::| *+\())"), 'only the name of a function can hold "::"'),
    # tree-sitter skips all of Unicode's white space, and HCL only spaces and tabs.
    (re.compile(rb"[\f\v]|\xe1\x9a\x80|\xe2\x80[\x80-\x8a\xa8\xa9\xaf]|\xe2\x81\x9f|\xe3\x80\x80"), _ODD_SPACE),
    (re.compile(rb"'"), "strings need double quotes"),
    (re.compile(rb"~"), "a strip marker must touch the brace of its interpolation or directive"),
]


@dataclass(slots=True)
class _Text:
    """An open template. A heredoc has a `marker`, and a template file neither that nor quotes."""

    start: int
    quoted: bool
    marker: str | None = None
    directives: list[tuple[int, str]] = field(default_factory=list)  # offset and keyword of each that is open


def mask(file: SourceFile, content: Content = "body") -> bytes:
    masked = _Masker(file).run(content)
    if len(masked) > MAX_SYMBOLS and len(masked.translate(None, _NOT_SYMBOLS)) > MAX_SYMBOLS:
        raise HclError(TOO_MUCH, file.path)
    masked = masked.replace(b"0x", b"0_")  # the grammar has hexadecimal numbers, and HCL does not
    masked = _EXPONENT.sub(_without_exponent, masked)
    if b"*" in masked:
        masked = _SPACED_SPLAT.sub(lambda splat: splat[0].replace(b" ", b"").rjust(len(splat[0])), masked)
    if b"::" in masked:
        masked = _SPACED_NAMESPACE.sub(lambda colons: colons[0].replace(b" ", b"_"), masked)
    faults = [(found.end() - 1, message) for pattern, message in _FAULTS if (found := pattern.search(masked))]
    if faults:
        raise error_at(file, *min(faults))
    return _separate_items(masked)


def _without_exponent(number: re.Match[bytes]) -> bytes:
    """The grammar lacks `1e3`. In `module.env-1.e2e` the same characters are no number."""
    start = number.start()
    if _NAME_WITH_HYPHEN.search(number.string, max(0, start - _LONGEST_NAME), start):
        return number[0]
    return b"1" * len(number[0])


def _separate_items(masked: bytes) -> bytes:
    """Put a comma before a line such as `(key) = 1`, which tree-sitter would join to the line above."""
    separated = bytearray(masked)
    for line in _LINE_THAT_COULD_CONTINUE.finditer(masked):
        previous = line.start()
        while previous >= 0 and masked[previous] in b" \n":
            previous -= 1
        if previous >= 0 and masked[previous] not in b"{,":
            separated[previous + 1] = _COMMA
    return bytes(separated)


def comments(file: SourceFile) -> list[Span]:
    masker = _Masker(file)
    masker.run("body")
    return [Span(file, start, end) for start, end in masker.comments]


class _Masker:
    """Tells code from text and pairs the brackets. It knows nothing else of the grammar."""

    def __init__(self, file: SourceFile) -> None:
        self.file = file
        self.data = file.data
        self.masked = bytearray(file.data.translate(_SPACES))
        # For each open bracket: its offset, whether line ends count around it, and the template it interrupts.
        self.open: list[tuple[int, bool, _Text | None]] = []
        self.lines_count = True
        self.joined_from = 0  # where line ends stopped counting
        self.comments: list[tuple[int, int]] = []

    def run(self, content: Content) -> bytes:
        data, masked, search = self.data, self.masked, _CODE_TOKEN.search
        self.lines_count = content == "body"
        position = self._text(_Text(0, quoted=False), 0) if content == "template" else 0
        while token := search(data, position):
            start, position = token.span()
            first = data[start]
            if first == _QUOTE:
                if position - start > 1:
                    masked[start + 1 : position - 1] = b" " * (position - start - 2)
                else:
                    position = self._text(_Text(start, quoted=True), position)
            elif first in _CLOSERS:
                self._push(start, first == _BRACE and not _FOR_INTRO.match(data, position), None)
            elif first in (_HASH, _SLASH):
                position = self._comment(start, position)
            elif first == _LESS:
                position = self._heredoc(start)
            else:
                position = self._pop(start)
        if self.open:
            start = self.open[-1][0]
            raise error_at(self.file, start, f'this "{chr(data[start])}" is never closed')
        self._count_lines(len(data), True)
        return bytes(masked)

    def _blank(self, start: int, end: int) -> None:
        self.masked[start:end] = b" " * (end - start)

    def _count_lines(self, offset: int, lines_count: bool) -> None:
        """Line ends count in a body or an object, and in no other bracket."""
        if lines_count == self.lines_count:
            return
        self.lines_count = lines_count
        if lines_count:
            self.masked[self.joined_from : offset] = self.masked[self.joined_from : offset].replace(b"\n", b" ")
        else:
            self.joined_from = offset

    def _push(self, offset: int, lines_count: bool, interrupted: _Text | None) -> None:
        if len(self.open) >= MAX_NESTING:
            raise error_at(self.file, offset, TOO_DEEP)
        self.open.append((offset, self.lines_count, interrupted))
        self._count_lines(offset, lines_count)

    def _pop(self, offset: int) -> int:
        closer = self.data[offset]
        if not self.open:
            raise error_at(self.file, offset, f'this "{chr(closer)}" closes nothing')
        start, lines_count, interrupted = self.open.pop()
        if _CLOSERS[self.data[start]] != closer:
            opener = f'"{chr(self.data[start])}" on line {self.file.position(start)[0]}'
            raise error_at(self.file, offset, f'this "{chr(closer)}" does not match the {opener}')
        self._count_lines(offset, lines_count)
        if interrupted is None:
            return offset + 1
        if self.data[offset - 1] == _TILDE:
            self._blank(offset - 1, offset)
        return self._text(interrupted, offset + 1)

    def _comment(self, start: int, end: int) -> int:
        if self.data.startswith(b"/*", start):
            end = self.data.find(b"*/", end) + 2
            if end < start + 2:
                raise error_at(self.file, start, "this comment is never closed")
        self.comments.append((start, end))
        self._blank(start, end)
        return end

    def _heredoc(self, start: int) -> int:
        opening = _HEREDOC_START.match(self.data, start)
        if opening is None:
            raise error_at(self.file, start, "a heredoc starts with << and a name, and nothing after them on the line")
        self._blank(start, opening.end())
        self.masked[start] = _QUOTE
        return self._text(_Text(start, quoted=False, marker=opening[1].decode(errors="replace")), opening.end() - 1)

    def _text(self, text: _Text, position: int) -> int:
        """Blank a template up to its end or its next `${` or `%{`, and return where code resumes."""
        stop, ended = self._quoted_stop(text, position) if text.quoted else self._unquoted_stop(text, position)
        self._blank(position, stop)
        if ended:
            if text.directives:  # tree-sitter would read on to the end of one in a later string
                offset, keyword = text.directives[-1]
                raise error_at(self.file, offset, f'this "{keyword}" has no "end{keyword}"')
            if text.quoted or text.marker:
                self.masked[stop - 1] = _QUOTE
            return stop
        if directive := _DIRECTIVE.match(self.data, stop):
            keyword = directive[2].decode()
            if not directive[1]:
                text.directives.append((stop, keyword))
            elif text.directives:
                text.directives.pop()
            else:
                raise error_at(self.file, stop, f'this "end{keyword}" has no "{keyword}" to belong to')
        self._push(stop + 1, False, text)
        if self.data.startswith(b"~", stop + 2):
            self._blank(stop + 2, stop + 3)
        return stop + 2

    def _quoted_stop(self, text: _Text, position: int) -> tuple[int, bool]:
        run = _QUOTED_TEXT.match(self.data, position)
        assert run is not None  # the pattern matches the empty string
        stop = run.end()
        following = self.data[stop : stop + 1]
        if following == b'"':
            return stop + 1, True
        if following in (b"$", b"%"):
            return stop, False
        if following == b"\\":
            raise error_at(self.file, stop, "this string has an invalid escape sequence")
        raise error_at(self.file, text.start, "this string is not closed on its line")

    def _unquoted_stop(self, text: _Text, position: int) -> tuple[int, bool]:
        for token in _TEXT_TOKEN.finditer(self.data, position):
            if token[0] != b"\n":
                return token.start(), False
            if text.marker:
                line_end = self.data.find(b"\n", token.end())
                line = self.data[token.end() : line_end if line_end >= 0 else None].decode(errors="replace").rstrip()
                if line.lstrip() == text.marker:
                    return token.end() + len(line.encode()), True
        if text.marker:
            raise error_at(self.file, text.start, "this heredoc is never closed")
        return len(self.data), True
