"""A map of how the new model sees a few labels."""

import matplotlib
import numpy as np
from sklearn.manifold import TSNE

from training.retraining.findings import Findings
from training.retraining.report.style import Chart, new_figure, short
from training.retraining.wording import listed

_LABELS = 10
_OWN_LABELS = 4
_MOST_A_LABEL = 40
_FEWEST_POINTS = 6
_MARKERS = "o^sDv"


def map_of(found: Findings) -> Chart | None:
    marks = found.trial.after
    truth = np.array(marks.truth)
    groups = {label: np.flatnonzero(truth == label)[:_MOST_A_LABEL] for label in _labels(found)}
    rows = np.concatenate(list(groups.values()))
    if len(rows) < _FEWEST_POINTS:
        return None
    logits = np.log(marks.probabilities[rows] + 1e-12)
    logits -= logits.mean(axis=1, keepdims=True)
    tsne = TSNE(perplexity=min(20, len(rows) / 4), metric="cosine", init="random", random_state=0)
    points = tsne.fit_transform(logits)
    figure = new_figure("t-SNE map", 7.2)
    axes, colours = figure.subplots(), matplotlib.colormaps["tab10"]
    drawn = [
        axes.scatter(
            points[truth[rows] == label, 0],
            points[truth[rows] == label, 1],
            s=55,
            color=colours(number),
            marker=_MARKERS[number % len(_MARKERS)],
            edgecolor="white",
            linewidth=0.5,
        )
        for number, label in enumerate(groups)
    ]
    axes.set_title(f"Held-out {found.sample}s that look alike lie close", size=13)
    axes.set_axis_off()
    figure.legend(drawn, map(short, groups), loc="outside lower center", ncols=2, markerscale=1.4)
    return Chart("map", f"A t-SNE map of {listed(list(groups))}.", figure)


def _labels(found: Findings) -> list[str]:
    """The new and the operator's, the nearest to those, and then the ones with most samples."""
    marks = found.trial.after
    tested, counts = np.unique(marks.truth, return_counts=True)
    own = [*found.trial.new, *(label for label, _ in found.own.most_common())]
    own = [label for label in dict.fromkeys(own) if label in tested][:_OWN_LABELS]
    nearness = marks.probabilities[np.isin(marks.truth, own)].sum(axis=0)
    near = [marks.labels[at] for at in np.argsort(-nearness)[: 2 * len(own)]]
    common = tested[np.argsort(-counts, kind="stable")].tolist()
    return [label for label in dict.fromkeys([*own, *near, *common]) if label in tested][:_LABELS]
