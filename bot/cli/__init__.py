"""The `doodlehat` command. Each subcommand imports its heavy parts only when it runs."""

from typing import Annotated

import typer

from bot.cli import data
from bot.cli.backups import backup, restore
from bot.cli.classify import classify
from bot.cli.console import fail
from bot.cli.doctor import doctor
from bot.cli.draw import draw
from bot.cli.evaluate import evaluate
from bot.cli.setup import setup
from bot.cli.survey import survey
from bot.cli.train import train
from bot.settings import SettingsError
from classifier import ClassifierError

# Typer's tracebacks would show local variables, tokens among them.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
for command in (classify, draw, setup, train, evaluate, survey, doctor, backup, restore):
    app.command()(command)
app.add_typer(data.app, name="data")


@app.callback(invoke_without_command=True)
def play(
    context: typer.Context,
    share: Annotated[
        bool, typer.Option("--share", help="Give the canvas a public address through cloudflared.")
    ] = False,
) -> None:
    """A drawing game hosted by a talking hat. With no command, it starts the game."""
    if not context.invoked_subcommand:
        from bot.cli.serve import serve

        serve(share=share)


def main() -> None:
    try:
        app(prog_name="doodlehat")
    except (SettingsError, ClassifierError) as error:
        fail(str(error))
