"""The report as one HTML file, which needs no other file and runs no script."""

from base64 import b64encode
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from pathlib import Path

from training.retraining.findings import Findings

_HEAD = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
body { font: 17px/1.45 system-ui, sans-serif; color: #231a3d; background: #fff;
       max-width: 62rem; margin: auto; padding: 1rem; overflow-wrap: anywhere }
main { columns: 24rem; gap: 2rem }
img { width: 100%; margin-bottom: 2rem }
table { border-collapse: collapse; width: 100%; font-size: 15px }
th, td { text-align: left; padding: .25rem .4rem; border-bottom: 1px solid #d5c9f7 }
</style>
"""


def render(
    title: str, summary: Sequence[str], pictures: Mapping[Path, str], found: Findings
) -> str:
    verdict, *details = map(escape, summary)
    parts = [
        f"{_HEAD}<title>{escape(title)}</title>",
        f"<h1>{escape(title)}</h1>",
        f"<p><strong>{verdict}</strong></p>",
        *(f"<p>{sentence}</p>" for sentence in details),
        "<main>",
        *(_image(path, description) for path, description in pictures.items()),
        "</main>",
        _labels(found),
    ]
    if found.discards:
        rows = [(each.source, each.label, each.reason) for each in found.discards]
        parts.append(_table("Thrown out", ("From", found.label.capitalize(), "Why"), rows))
    return "\n".join(parts)


def _image(path: Path, description: str) -> str:
    content = b64encode(path.read_bytes()).decode()
    return f'<img alt="{escape(description)}" src="data:image/png;base64,{content}">'


def _labels(found: Findings) -> str:
    trial = found.trial
    held_out, shares = Counter(trial.after.truth), (trial.before.by_label(), trial.after.by_label())
    rows = [
        (
            label,
            *(f"{counts[label]:,}" for counts in (found.public, found.own, held_out)),
            *(f"{each[label]:.0%}" if label in each else "" for each in shares),
        )
        for label in sorted(trial.after.labels, key=lambda label: (label not in found.own, label))
    ]
    columns = (found.label.capitalize(), "Public", "Own", "Held out", "Before", "After")
    return _table(f"Counts and top-1 of each {found.label}", columns, rows)


def _table(title: str, columns: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    def row(tag: str, cells: Sequence[str]) -> str:
        return f"<tr>{''.join(f'<{tag}>{escape(cell)}</{tag}>' for cell in cells)}</tr>"

    lines = [row("th", columns), *(row("td", cells) for cells in rows)]
    return "\n".join([f"<h2>{escape(title)}</h2>", "<table>", *lines, "</table>"])
