import re
from pathlib import Path

MANUAL = Path(__file__).parents[2] / "docs" / "library.md"


def test_the_manuals_example_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("DOODLEHAT_HOME", str(tmp_path))
    [example] = re.findall(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    exec(example, {})
    sorting, refusal = capsys.readouterr().out.splitlines()
    assert "nearest to a" in sorting
    assert f"# {refusal}" in example
