"""No English reaches a reader from outside the catalogue.

The site's author writes Russian, and its catalogue is the English one in Greek letters, so any
Latin letter is a leak. The browser stays English, to show up a date that is left to it.
"""

import re
from string import ascii_letters

import pytest
from babel.messages import Catalog
from babel.messages.pofile import write_po

from boards import PHONE
from mkdocs_checkers.locales import catalogue
from mkdocs_checkers.locales.files import own_catalogues
from mkdocs_checkers.locales.reading import originals
from mkdocs_checkers.page.registry import FENCES
from sites import build_site, serve
from tour import FLOWS, OPTIONS, PAGES, Reader

LETTERS = "αβψδεφγηιξκλμνοπϙρστθωϝχυζ"
GREEK = str.maketrans(ascii_letters, LETTERS + LETTERS.upper())
# A jump's x, a link, the ending of a download, a file of the runtime, and Intl's megabyte.
NO_WORDS = re.compile(r"(?<=\d)x(?=\d)|http://\S+|\.(pdn|json|csv)$|rules\.zip|\bMB\b")
WATCH = """{
    const SAID = /^(aria-(\\w*label|\\w*description|valuetext)|title|placeholder|alt|download)$/;
    const seen = new Set();
    const note = (text) => /[a-z]/i.test(text) && !seen.has(text) && seen.add(text) && heard(text);
    const read = (node) => {
        if (node instanceof Text) return note(node.data);
        if (!(node instanceof Element || node instanceof DocumentFragment)) return;
        if (node.localName === "script") return;
        for (const { name, value } of node.attributes ?? []) if (SAID.test(name)) note(value);
        (node.content ?? node).childNodes.forEach(read);
    };
    const within = (node) => (node.parentElement ?? node).closest?.("article");
    new MutationObserver((changes) => {
        for (const { target, addedNodes, removedNodes, attributeName: name } of changes) {
            if (!within(target)) continue;
            if (name) SAID.test(name) && note(target.getAttribute(name) ?? "");
            else [...addedNodes, ...removedNodes, ...(target.data ? [target] : [])].forEach(read);
        }
    }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
    window.look = () => {
        const article = document.querySelector("article");
        read(article);
        for (const element of article.querySelectorAll(":not([data-square] *)")) {
            for (const part of ["::before", "::after"])
                getComputedStyle(element, part).content.match(/"[^"]*"/g)?.forEach(note);
            if (element.matches("input[type=file]") && element.checkVisibility())
                note("the browser's own label");
        }
    };
}"""


def in_greek(text):
    return re.sub(r"\{.*?\}|([^{]+)", lambda m: m[1].translate(GREEK) if m[1] else m[0], text)


@pytest.fixture(scope="module")
def greek(tmp_path_factory):
    folder = tmp_path_factory.mktemp("greek")
    pseudo = Catalog(locale="el", fuzzy=False)
    for each in filter(lambda message: message.context, originals()):
        said = tuple(map(in_greek, each.id)) if each.pluralizable else in_greek(each.id)
        pseudo.add(each.id, said, context=each.context)
    (folder / "words").mkdir()
    with (folder / "words/el.po").open("wb") as file:
        write_po(file, pseudo)
    with serve(folder / "site") as server:
        options = OPTIONS | {"language": "el", "locales": "words"}
        server.site = build_site(folder, PAGES, options, site_url=server.url)
        assert server.site.warnings == []
        server.words = catalogue(False, "el", own_catalogues(folder, "words", "el"))
        yield server


@pytest.fixture
def leaks_in(greek, visit):
    def leaks_in(flow):
        heard = []
        page = visit(f"{greek.url}404.html", **PHONE)
        page.expose_function("heard", lambda text: heard.append(text))
        page.add_init_script(WATCH)
        page.on("download", lambda download: heard.append(download.suggested_filename))
        flow(Reader(page, greek.url, greek.words, lambda page, _: page.evaluate("look()")))
        page.evaluate("look(), heard('')")
        return {text for text in heard if re.search("[A-Za-z]", NO_WORDS.sub("", text))}

    return leaks_in


@pytest.mark.parametrize("name", FLOWS)
def test_no_english_reaches_a_reader(leaks_in, name):
    assert leaks_in(FLOWS[name]) == set()


def test_the_site_has_every_block():
    assert set(FENCES) <= set(re.findall(r"```(\S+)", "".join(PAGES.values())))


def test_a_leak_of_any_kind_is_found(leaks_in):
    def leaking(reader):
        def rewritten(route):
            leak = "</h1><i>Built</i><style>h1::after { content: 'Styled' }</style>"
            html = route.fetch().text().replace("</h1>", leak)
            route.fulfill(body=html, content_type="text/html")

        reader.page.route("**/drill/", rewritten)
        reader.open("drill/")
        reader.page.evaluate("""() => {
            const status = document.querySelector("[role=status]");
            status.ariaLabel = "Heard";
            status.append("Fleeting");
            status.lastChild.remove();
        }""")

    assert {"Built", '"Styled"', "Heard", "Fleeting"} <= leaks_in(leaking)
