"""Checks on the release machinery."""

from shipping import conda_forge, steps
from shipping.product import BUILD, PACKAGING, ROOT, VERSION


def lint() -> None:
    tools = conda_forge.install(BUILD / "linters", "actionlint=1.7", "shellcheck") / "bin"
    workflows = sorted((ROOT / ".github" / "workflows").glob("*.yml"))
    scripts = [ROOT / ".ci" / "run", *sorted(PACKAGING.rglob("*.sh"))]
    steps.run(tools / "actionlint", "-shellcheck", tools / "shellcheck", *workflows, folder=ROOT)
    steps.run(tools / "shellcheck", "--external-sources", "--source-path=SCRIPTDIR", *scripts)
    steps.say(f"{len(workflows)} workflows pass actionlint, and {len(scripts)} scripts pass shellcheck")


def check_tag(tag: str) -> None:
    if tag != f"v{VERSION}":
        raise steps.Failed(f"the tag is {tag}, and paleo_desktop/version.py says {VERSION}")
