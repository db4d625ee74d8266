"""`doodlehat survey`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.workshop import Data, at_terminal, data_folder
from bot.settings import load_settings


def survey(
    data: Data = None,
    out: Annotated[
        Path | None, typer.Option(help="Write the norms here, and leave the live ones alone.")
    ] = None,
) -> None:
    """Measure people's drawings with the live doodle model, for /rate to mark against."""
    from classifier import Classifier
    from classifier.marking.norms import NORMS_FOLDER
    from training.datasets.quickdraw import read_drawings
    from training.marking import survey as surveying

    settings = load_settings()
    folder = out.resolve() if out else settings.models_dir / NORMS_FOLDER
    with at_terminal() as progress:
        surveying.check_out(folder)
        drawings = read_drawings(data_folder(data, settings) / "quickdraw" / "train", progress)
        model = Classifier(settings.models_dir).doodles
        manifest = surveying.survey(drawings, model, folder, progress)
    print(f"Surveyed {len(manifest.labels)} words, and wrote {folder}")
