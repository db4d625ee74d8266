"""The report's bars and curves."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, PercentFormatter

from training.retraining.findings import Findings
from training.retraining.report.style import GREEN, GREY, VIOLET, Chart, new_figure, short
from training.retraining.wording import listed

_NEW_LABELS_SHOWN = 5
_BARS = 12


def before_and_after(found: Findings) -> Chart:
    trial = found.trial
    rows = {f"Known {found.label}s, top-{k}": trial.old_top(k) for k in (1, 3)} | trial.houses()
    for label, share in list(trial.new_top(3).items())[:_NEW_LABELS_SHOWN]:
        rows[f"New: {short(label, 16)}, top-3"] = 0, share
    figure = new_figure("Before and after", 1.3 + 0.62 * len(rows))
    axes, places = figure.subplots(), np.arange(len(rows))
    for side, (name, colour) in enumerate((("Before", GREY), ("After", VIOLET))):
        shares = [pair[side] for pair in rows.values()]
        bars = axes.barh(places + 0.4 * side - 0.2, shares, 0.4, color=colour, label=name)
        axes.bar_label(bars, [f"{share:.1%}" if share else "" for share in shares], padding=3)
    _name_rows(axes, [name.replace(", ", ",\n") for name in rows], 1.25)
    figure.legend(loc="outside lower center", ncols=2)
    changes = [f"{name} from {old:.1%} to {new:.1%}" for name, (old, new) in rows.items()]
    return Chart("before-and-after", f"Before and after: {'; '.join(changes)}.", figure)


def learning(found: Findings) -> Chart | None:
    curves = found.curves
    if not curves.loss:
        return None
    figure = new_figure("Learning curves", 6.5 if curves.top1 else 4)
    panels = figure.subplots(2 if curves.top1 else 1, sharex=True, squeeze=False)[:, 0]
    above, below = panels[0], panels[-1]
    above.plot(*zip(*curves.loss, strict=True), ".-", color=VIOLET, linewidth=2.5)
    above.set_title("Training loss", loc="left")
    below.set_xlabel("Step")
    below.xaxis.set_major_locator(MaxNLocator(5, integer=True))
    if curves.top1:
        for (group, points), colour in zip(curves.top1.items(), (GREY, GREEN), strict=False):
            below.plot(*zip(*points, strict=True), ".-", color=colour, linewidth=2.5, label=group)
        below.set_title(f"Top-1 on held-out {found.sample}s", loc="left")
        below.set_ylim(-0.03, 1.03)
        below.yaxis.set_major_formatter(PercentFormatter(1))
        below.legend()
    first, last = curves.loss[0][1], curves.loss[-1][1]
    return Chart(
        "learning", f"Learning curves: the loss went from {first:.3g} to {last:.3g}.", figure
    )


def counts(found: Findings) -> Chart | None:
    """Labels with the operator's samples, then the best and the worst supplied of the others."""
    if not (everything := found.public + found.own):
        return None
    labels = [label for label, _ in found.own.most_common(_BARS - 2)]
    others = [label for label, _ in found.public.most_common() if label not in labels]
    room = _BARS - len(labels)
    labels += dict.fromkeys(others[: room // 2] + others[-(room // 2) :])
    public, own = (
        np.array([each[label] for label in labels]) for each in (found.public, found.own)
    )
    figure = new_figure(
        f"{found.sample.capitalize()}s in the training data", 1.7 + 0.38 * len(labels)
    )
    axes = figure.subplots()
    axes.barh(range(len(labels)), public, color=GREY, label="Public")
    bars = axes.barh(range(len(labels)), own, left=public, color=GREEN, label="Your own")
    axes.bar_label(bars, [f"{total:,}" for total in public + own], padding=3)
    _name_rows(axes, [short(label) for label in labels], 1.25 * max(public + own))
    axes.set_xlabel(f"{len(labels)} of {len(everything)} {found.label}s")
    figure.legend(loc="outside lower center", ncols=2)
    named = listed([f"{label} {everything[label]:,}" for label in labels])
    return Chart("counts", f"How many {found.sample}s the training data had: {named}.", figure)


def confusions(found: Findings) -> Chart | None:
    """Ranked by share, since some labels have more held-out samples than others."""
    marks = found.trial.after
    totals = dict(zip(*np.unique(marks.truth, return_counts=True), strict=True))
    # The few added samples keep one miss in two from heading the list.
    pairs = sorted(marks.confusions().items(), key=lambda pair: -pair[1] / (totals[pair[0][0]] + 5))
    if not (pairs := pairs[: _BARS - 2]):
        return None
    figure = new_figure("Most confused pairs", 1 + 0.56 * len(pairs))
    axes = figure.subplots()
    shares = [times / totals[label] for (label, _), times in pairs]
    bars = axes.barh(range(len(pairs)), shares, 0.6, color=VIOLET)
    axes.bar_label(bars, [f"{times} of {totals[label]}" for (label, _), times in pairs], padding=3)
    names = [f"{short(label, 24)}\n→ {short(guess, 22)}" for (label, guess), _ in pairs]
    _name_rows(axes, names, 1.45 * max(shares))
    named = listed([f"{label} taken for {guess}" for (label, guess), _ in pairs])
    return Chart("confusions", f"The most confused pairs: {named}.", figure)


def _name_rows(axes: Axes, names: Sequence[str], width: float) -> None:
    axes.set_yticks(range(len(names)), names)
    axes.set(xlim=(0, width), ylim=(len(names) - 0.5, -0.5), xticks=[])
    axes.spines["bottom"].set_visible(False)
    axes.tick_params(length=0)
