"""What can stop a training run."""


class TrainingError(Exception):
    """Training or evaluation cannot go on. The message is one sentence for the operator."""
