"""Does the work of `paleo export` for a PDF."""

from pathlib import Path

from paleo_desktop.ui.printing.paper import Paper
from paleo_desktop.ui.printing.pdf import PrintJob, spoiler_warning
from paleo_desktop.ui.printing.sources import sets_at
from paleo_desktop.words.i18n import _


def export_pdf(source: Path, target: Path, paper: str) -> list[str]:
    """Write the PDF, and return the lines to show. It needs a running application."""
    with sets_at(source) as sets:
        job = PrintJob(sets, Paper(paper))
        job.write(target)
        wrote = _("Wrote {path}. Cards: {cards}. Sheets, each printed on both sides: {sheets}").format(
            path=target, cards=len(job.cards), sheets=job.sheets
        )
        return [wrote, *job.notes(), *[spoiler_warning()] * job.has_secrets]
