import pytest


@pytest.fixture(autouse=True)
def repository(tmp_path, monkeypatch):
    """Paths depend on where the repository starts, so every test runs at the root of an empty one."""
    root = tmp_path / "repository"
    (root / ".git").mkdir(parents=True)
    monkeypatch.chdir(root)
    return root
