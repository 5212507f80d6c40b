from collections import Counter

import pytest
import yaml

from destroylint.files.paths import builtin_policies


@pytest.mark.parametrize("section", ["roles", "facts", "functions"])
def test_no_built_in_name_is_defined_twice(section):
    """The later one would silently change the other, also in the rules that were written for that."""
    documents = (yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in builtin_policies().glob("roles/*.yaml"))
    counts = Counter(name for document in documents for name in document.get(section, {}))
    assert counts
    assert [name for name, count in counts.items() if count > 1] == []
