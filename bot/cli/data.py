"""`doodlehat data fetch` and `doodlehat data export`."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.console import fail
from bot.cli.workshop import Data, at_terminal, data_folder
from bot.settings import load_settings
from classifier import HOUSE_OF_BEAST, Classifier

app = typer.Typer(help="Fetch the public data sets, or export drawings.", no_args_is_help=True)


class DataSet(StrEnum):
    QUICKDRAW = "quickdraw"
    KMNIST = "kmnist"
    DOGS = "dogs"


@app.command()
def fetch(
    sets: Annotated[list[DataSet] | None, typer.Argument(show_default="all three")] = None,
    count: Annotated[
        int | None, typer.Option(min=1, help="Drawings of each word.", show_default="2000")
    ] = None,
    word: Annotated[
        list[str] | None,
        typer.Option(help="Only this QuickDraw word. It can be repeated.", show_default="all 345"),
    ] = None,
    mirror: Annotated[
        str | None, typer.Option(help="An address that has the files under their published names.")
    ] = None,
) -> None:
    """Download data into the data folder. A stopped run goes on where it was."""
    settings = load_settings()
    if settings.data:
        print(f"Nothing is downloaded, because DOODLEHAT_DATA names {settings.data}")
        return
    if mirror is not None and not mirror.lower().startswith(("http://", "https://")):
        fail("Give --mirror an address that starts with https:// or http://.")

    from training.datasets.fetch import fetch_dogs, fetch_kmnist, fetch_quickdraw
    from training.datasets.fetch.quickdraw import COUNT, published_spellings

    base = {"base": mirror.rstrip("/")} if mirror else {}
    for name in sets or ([DataSet.QUICKDRAW] if word else DataSet):
        with at_terminal() as progress:
            words = published_spellings(word or [])
            fetchers: dict[DataSet, Callable[..., Path]] = {
                DataSet.QUICKDRAW: partial(fetch_quickdraw, count=count or COUNT, words=words),
                DataSet.KMNIST: fetch_kmnist,
                DataSet.DOGS: fetch_dogs,
            }
            folder = fetchers[name](data_folder(None, settings), progress, **base)
        print(f"Ready: {folder}")


@app.command()
def export(
    out: Annotated[Path, typer.Argument(help="A new or empty folder.")],
    words: Annotated[list[str] | None, typer.Argument(show_default="the house animals")] = None,
    size: Annotated[int, typer.Option(min=16, max=1024, help="Pixels a side.")] = 128,
    count: Annotated[int, typer.Option(min=1, help="The most drawings of a word.")] = 10_000,
    clean: Annotated[bool, typer.Option(help="Weed the training pictures.")] = True,
    data: Data = None,
) -> None:
    """Write QuickDraw drawings as pictures, in OUT/train/<word>/ and OUT/test/<word>/."""
    from training.datasets.export import REJECTS_FILE, export_pictures

    settings = load_settings()
    with at_terminal() as progress:
        written = export_pictures(
            data_folder(data, settings) / "quickdraw",
            out,
            words or list(HOUSE_OF_BEAST),
            size=size,
            count=count,
            cleaner=Classifier(settings.models_dir) if clean else None,
            progress=progress,
        )
    print(f"Wrote {written.train:,} training and {written.test:,} test pictures to {out}")
    if clean:
        print(
            f"Cleaning threw out {written.thrown_out:,}, which are listed in {out / REJECTS_FILE}"
        )
