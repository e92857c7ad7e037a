import pytest

from tests.phones.browser import Browser


@pytest.fixture(scope="session")
def browser():
    browser = Browser()
    yield browser
    browser.close()


@pytest.fixture
def new_phone(browser):
    """Gives phones. A script error, a CSP violation or a request to elsewhere fails the test."""
    phones = []

    def new_phone(url, **options):
        phones.append(browser.phone(**options))
        return phones[-1].open(url)

    yield new_phone
    for phone in phones:
        phone.close()
    assert [fault for phone in phones for fault in phone.faults] == []
