"""`doodlehat draw`: the hat's own drawings, from a shell."""

import json
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.console import fail, stderr
from bot.settings import load_settings
from classifier.gallery import Gallery
from classifier.ink.sheet import Stroke
from training.errors import explain


def draw(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[WORD]...", show_default="every word it can draw")
    ] = None,
    count: Annotated[
        int, typer.Option(min=1, help="Drawings of each word, or as many as it has.")
    ] = 1,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print simplified QuickDraw lines, and write no file.")
    ] = False,
    out: Annotated[Path, typer.Option(help="The folder for the animations.")] = Path("drawings"),
) -> None:
    """Have the hat draw. Each drawing is written as an animation."""
    gallery = Gallery(load_settings().models_dir)
    meant = [_meant(typed, gallery) for typed in words or gallery.words]
    for word in filter(None, meant):
        for number, strokes in enumerate(gallery.drawings(word)[:count], 1):
            if as_json:
                print(_line(word, strokes))
            else:
                print(_animate(strokes, out / f"{word}-{number}.gif"))
    raise typer.Exit(int(not all(meant)))


def _meant(typed: str, gallery: Gallery) -> str | None:
    if typed in gallery.words:
        return typed
    from bot.game.words import Lexicon
    from bot.game.words.lookup import word_meant, words_like

    if not (word := word_meant(Lexicon.load(), typed, gallery.words)):
        near = ", ".join(words_like(typed, gallery.words)[:3])
        advice = f" It can draw: {near}." if near else ""
        stderr.print(f"The hat cannot draw {typed!r}.{advice}", style="red", emoji=False)
    return word


def _line(word: str, strokes: list[Stroke]) -> str:
    drawing = [stroke.T.astype(int).tolist() for stroke in strokes]
    return json.dumps({"word": word, "drawing": drawing}, separators=(",", ":"))


def _animate(strokes: list[Stroke], file: Path) -> Path:
    from bot import cards

    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(cards.replay_card(cards.sketch_lines(strokes)).data)
    except OSError as error:
        fail(explain(error))
    return file
