"""Builds what players download, into dist/. Start it with `python run.py package`."""

import io
import sys
from argparse import REMAINDER, ArgumentParser
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path[:0] = [str(HERE), str(HERE.parent)]

from shipping import linux, macos, release, steps, wheel, windows  # noqa: E402


def main() -> None:
    parser = ArgumentParser(
        prog="run.py package", description="Build and self-test this system's installer, into dist/."
    )
    commands = parser.add_subparsers(dest="command", title="or instead")
    commands.add_parser("freeze", help="only run PyInstaller, into build/")
    commands.add_parser("wheel", help="build the wheel, and play from it and from a git install")
    commands.add_parser("lint", help="check the workflows and the shell scripts")
    commands.add_parser("check-tag", help="compare a tag with the version").add_argument("tag")
    commands.add_parser("try-installer", help="self-test the Windows installer that is in dist/")
    commands.add_parser("try-image", help="self-test a .dmg on this Mac").add_argument("image", type=Path)
    # The rest are for the scripts that prepare their chroots.
    commands.add_parser("cross-build").add_argument("chroot", type=Path)
    for name in ("try-windows", "try-linux"):
        trial = commands.add_parser(name)
        trial.add_argument("chroot", type=Path)
        trial.add_argument("--upgrade-from", type=Path)
    under_wine = commands.add_parser("test-windows")
    under_wine.add_argument("chroot", type=Path)
    under_wine.add_argument("arguments", nargs=REMAINDER)
    options = parser.parse_args()
    match options.command:
        case "freeze":
            steps.freeze()
        case "try-installer":
            windows.try_installer()
        case "wheel":
            wheel.build()
        case "lint":
            release.lint()
        case "check-tag":
            release.check_tag(options.tag)
        case "try-image":
            macos.try_image(options.image)
        case None:
            {"win32": windows.build, "darwin": macos.build}.get(sys.platform, linux.build)()
        case "test-windows":
            from trials import wine_tests

            wine_tests.main(options.chroot, options.arguments)
        case "cross-build":
            from trials import wine_build

            wine_build.main(options.chroot)
        case _:
            from trials import linux_trial, windows_trial

            trials = {"try-windows": windows_trial, "try-linux": linux_trial}
            trials[options.command].main(options.chroot, options.upgrade_from)


if __name__ == "__main__":
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a Windows console may lack the letters
    try:
        main()
    except steps.Failed as error:
        sys.exit(f"package: {error}")
