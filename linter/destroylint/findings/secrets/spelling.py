"""What is secret by the look of a name or of a text."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache

MASK = "(sensitive)"
WORD = (
    r"(?:password|passwd|passphrase|(?<![a-z])pwd\b|[_.-]pass\b|secret|token|credential|connection[_-]?string"
    r"|authorization(?![\w-])|(?:private|access|account|api|auth|client|master|shared|license)[_-]?key)"
)
_DESCRIPTIVE = (
    r"^(?:create|enable|use|manage)_|(?:^|_)(?:algorithm|alias|arn|description|enabled|endpoint|file|filename|from|id"
    r"|issuer|kind|label|length|location|manager|mode|name|namespace|path|permission|policy|port|prefix|project|ref|region|role"
    r"|spec|store|suffix|tag|ttl|type|version)s?$"
)
_QUOTED = r"""\\"(?:[^"\\]|\\[^"])*|"(?:[^"\\]|\\.)*|'[^']*"""
_ARGUMENT = rf"""({_QUOTED}|[^\s"$](?:[^\s"$]|\$(?!\{{))*)"""
# Each has one group, which is the secret.
_IN_TEXT = (
    rf"""(?:{WORD}\w{{0,20}}\\?["']?\s*[=:]|sensitive\()\s*({_QUOTED})""",
    rf"(?:{WORD}\w{{0,20}}(?:=|: )(?!Bearer |Basic |token )|(?<![\w-])--?[\w-]{{0,20}}{WORD} +){_ARGUMENT}",
    rf"(?:\bBearer|Authorization: (?:Basic|token)) {_ARGUMENT}",
    rf"\b(?:curl|https?)\b[^|;&]{{0,500}}?\s(?:-[a-z]{{0,6}}u|--(?:proxy-)?user|--auth)(?:=| *){_ARGUMENT}",
    rf"\b(?:mysql|mariadb|mongo|sshpass|login|redis-cli)[^|;&]{{0,500}}?\s-(?-i:[pa]) *{_ARGUMENT}",
    rf"\b(?:echo|printf) {_ARGUMENT}[^|]{{0,5}}\|[^|]{{0,200}}-stdin",
    r'://[^/\s"@:]{0,200}:(?!\d+/)([^\s"@]{1,500})@',
    r'://(?!git@)([^/\s"@:]{1,500})@',
    r'[?&](?:sshkey|sig|signature|key|code|x-amz-signature|aws_access_key_id)=([^\s"&]+)',
    r'(?:hooks\.slack\.com/services|/api/webhooks)/([^\s"]+)',
    r"\b((?:gh[opsur]_|github_pat_|glpat-|xox[abp]-)[\w-]{8,})",
)
PRIVATE_KEY = r"-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,30}-----([^-]+)"


@lru_cache(maxsize=4096)
def is_secret_name(name: str) -> bool:
    """`db_password` and `apiKey` are. `secret_name` only says which secret is meant."""
    return bool(re.search(f"{WORD}|sensitive|^pass$", name, re.IGNORECASE)) and not is_descriptive(name)


def is_descriptive(name: str) -> bool:
    return re.search(_DESCRIPTIVE, re.sub(r"(?<=[a-z])(?=[A-Z])|[.-]", "_", name).lower()) is not None


def is_distinctive(text: str) -> bool:
    """Whether the same text in another place is a copy. With `test` or `postgres` it is chance."""
    return len(text) >= 6 and " " not in text and bool(re.search(r"[A-Za-z]\d|\d[A-Za-z]|[a-z][A-Z]|[!#*^&]", text))


def secret_ranges(text: str) -> list[tuple[int, int]]:
    matches = (match for pattern in (*_IN_TEXT, PRIVATE_KEY) for match in re.finditer(pattern, text, re.IGNORECASE))
    return [(match.end(1) - len(match[1].removeprefix("\\").lstrip("\"'")), match.end(1)) for match in matches]


def without_credentials(text: str, also: Iterable[tuple[int, int]] = ()) -> str:
    """With a word in their place, by which a fix knows that it must not write the text."""
    return re.sub("\0+", MASK, starred(text, [*secret_ranges(text), *also], "\0"))


def starred(text: str, ranges: Iterable[tuple[int, int]], star: str = "*") -> str:
    """Of the same length, so that columns still fit."""
    characters = list(text)
    for start, end in ranges:
        characters[start:end] = star * (end - start)
    return "".join(characters)
