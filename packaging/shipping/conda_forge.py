"""Programs that neither PyPI nor Debian 12 has, installed into a folder without conda itself."""

import asyncio
from pathlib import Path

from shipping.steps import Failed, say


def install(folder: Path, *wanted: str, windows: bool = False) -> Path:
    stamp, recipe = folder / "installed.txt", " ".join(wanted)
    if not stamp.exists() or stamp.read_text() != recipe:
        say(f"getting {recipe} from conda-forge")
        try:
            asyncio.run(_install(folder, wanted, windows))
        except Exception as error:  # rattler's errors share no base class
            raise Failed(f"{recipe} could not be installed: {error}") from None
        stamp.write_text(recipe)
    return folder


async def _install(folder: Path, wanted: tuple[str, ...], windows: bool) -> None:
    import rattler

    platform = rattler.Platform("win-64") if windows else rattler.Platform.current()
    system = [] if windows else rattler.VirtualPackage.detect()
    records = await rattler.solve(
        ["conda-forge"], wanted, platforms=[platform, "noarch"], virtual_packages=system
    )
    # The unpacked packages hold the licences, so they stay in the folder, where conda itself keeps them.
    await rattler.install(records, folder, cache_dir=folder / "pkgs", platform=platform, show_progress=False)
