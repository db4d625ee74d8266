"""`doodlehat doctor`."""

import asyncio

from bot.cli.logs import start_logging
from bot.platforms.findings import Grade
from bot.settings import Settings, load_settings


def doctor() -> None:
    """Check the tokens, the public address, the database and the models, and say what to fix."""
    settings = load_settings()
    start_logging(settings)
    if Grade.FIX in asyncio.run(_report(settings)):
        raise SystemExit(1)


async def _report(settings: Settings) -> set[Grade]:
    from bot.cli.checks import examine

    grades = set()
    async for subject, findings in examine(settings):
        for finding in findings:
            print(f"{finding.grade:<5}{subject:<13}{finding.text}", flush=True)
            grades.add(finding.grade)
    return grades
