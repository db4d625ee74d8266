"""The result of a retraining, in a few sentences."""

from collections import Counter

from training.retraining.findings import Findings
from training.retraining.gate import LEARNED_TOP3
from training.retraining.wording import counted, listed


def summarise(found: Findings) -> list[str]:
    trial = found.trial
    old = set(trial.before.labels)
    held_out = [label for label in trial.before.truth if label in old]
    (top1_before, top1_after), (top3_before, top3_after) = trial.old_top(1), trial.old_top(3)
    sentences = [
        f"On {counted(len(held_out), f'held-out {found.sample}')} of "
        f"{counted(len(set(held_out)), f'known {found.label}')}, top-1 went from "
        f"{top1_before:.1%} to {top1_after:.1%}, and top-3 from {top3_before:.1%} to "
        f"{top3_after:.1%}."
    ]
    shares = trial.new_top(3)
    for opening, learned in (("Learned", True), ("Not learned, so in need of more", False)):
        if names := [
            f"{label} ({share:.0%} top-3)"
            for label, share in shares.items()
            if (share >= LEARNED_TOP3) is learned
        ]:
            what = "" if learned else f" {found.sample}s"
            sentences.append(f"{opening}{what}: {listed(names)}.")
    sentences.append(
        f"The training data was {counted(found.public.total(), f'public {found.sample}')} and "
        f"{found.own.total():,} of your own."
    )
    if reasons := Counter(discard.reason for discard in found.discards):
        kinds = ", ".join(f"{reason}: {count:,}" for reason, count in reasons.most_common())
        sentences.append(f"Cleaning threw out {counted(reasons.total(), found.sample)} ({kinds}).")
    return [*sentences, *found.notes]
