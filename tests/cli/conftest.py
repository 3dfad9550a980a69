import pytest

from texas42.cli import main


@pytest.fixture
def texas42(capsys, monkeypatch, tmp_path):
    """Run a command in this process: its exit status, standard output and standard error."""
    for name in ("DEBUG", "DATABASE", "PLAIN"):
        monkeypatch.delenv(f"TEXAS42_{name}", raising=False)
    monkeypatch.setenv("TEXAS42_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("COLUMNS", "80")

    def run(*args):
        with pytest.raises(SystemExit) as ended:
            main([str(arg) for arg in args])
        return (ended.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def saved(tmp_path):
    """Write each text to a file of its own, and give the paths."""

    def save(*texts):
        paths = [tmp_path / f"{number}.42" for number in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text, encoding="utf-8")
        return paths

    return save
