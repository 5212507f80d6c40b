from collections import Counter

import yaml

from destroylint.files.paths import builtin_policies


def test_no_built_in_function_is_defined_twice():
    """The later one would silently replace the other, also in the rules that were written for that."""
    documents = (yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in builtin_policies().glob("roles/*.yaml"))
    counts = Counter(name for document in documents for name in document.get("functions", {}))
    assert counts
    assert [name for name, count in counts.items() if count > 1] == []
