from functools import cache

import pypdfium2 as pdfium
import pytest

from clue_desktop.cli import main
from clue_desktop.mystery.casebook import load_cases
from tests.ui.printing.reading import SIZES


@pytest.fixture(params=SIZES)
def paper(request):
    return request.param


@pytest.fixture(scope="session")
def cases():
    return load_cases()


@pytest.fixture(scope="session")
def printed(qapp, tmp_path_factory):
    """The file that the command makes, and its pages."""

    @cache
    def printed(what, paper):
        path = tmp_path_factory.mktemp("printed") / f"{what}.pdf"
        assert main(["print", what, "--paper", paper.lower(), "-o", str(path)]) == 0
        return path, list(pdfium.PdfDocument(path.read_bytes()))

    return printed
