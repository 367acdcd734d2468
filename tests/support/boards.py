"""Use a board in a Playwright page as a reader would."""

from playwright.sync_api import expect

from sites import ROOT

START = "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
MOVING = {"reduced_motion": "no-preference"}
# A reply comes at once. Every other timer runs as it would.
QUICK_REPLIES = """{
    const timer = setTimeout;
    window.setTimeout = (action, ms, ...rest) => timer(action, ms === 450 ? 0 : ms, ...rest);
}"""
# A square's centre, if nothing covers it and its board lies where it lay at the last click.
STEADY_CENTRE = """([board], number) => {
    const square = board?.querySelector(`[data-square="${number}"]`);
    if (!square) return null;
    const last = board.lastPlace;
    board.lastPlace = JSON.stringify(square.closest("[role=grid]")?.getBoundingClientRect());
    const { x, y, width, height } = square.getBoundingClientRect();
    const point = [x + width / 2, y + height / 2];
    const steady = last && last === board.lastPlace;
    return steady && square.contains(document.elementFromPoint(...point)) && point;
}"""


class Board:
    def __init__(self, page, index=0, within=None):
        self.page = page
        self.element = (within or page).locator("checkers-board").nth(index)
        self.status = self.element.get_by_role("status")

    def square(self, number):
        return self.element.locator(f'[data-square="{number}"]')

    def click(self, *squares):
        """Playwright's checks are two thirds of a click, and a steady board has passed them."""
        for number in squares:
            # This is one call to the browser, where `evaluate` makes three.
            if point := self.element.evaluate_all(STEADY_CENTRE, number):
                self.page.mouse.click(*point)
            else:
                self.square(number).click()

    def centre(self, number):
        self.element.scroll_into_view_if_needed()
        box = self.square(number).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tool(self, name):
        """A button in view. `use` also finds what is in the menu."""
        return self.element.get_by_role("button", name=name)

    def use(self, tool):
        """Press a tool, by its `data-tool`, from the menu if that is where it is."""
        found = self.element.locator(f"[data-tool={tool}]:not([hidden])")
        if "ck-stowed" in found.get_attribute("class"):
            self.choose(found.text_content())
        else:
            found.click()

    def choose(self, name):
        """Open the menu, and press an entry."""
        self.element.locator("[data-tool=more]").click()
        self.element.get_by_role("menu").get_by_text(name).click()

    def marked(self, name):
        cells = self.element.locator(f"[data-square][data-{name}]")
        return sorted(cells.evaluate_all("cells => cells.map(cell => +cell.dataset.square)"))

    @property
    def fen(self):
        return self.element.get_attribute("data-fen")

    def shows(self, position):
        expect(self.element).to_have_attribute("data-fen", str(position))

    def says(self, text):
        """Unless it is given a list, Playwright describes the whole page at each try that fails."""
        expect(self.status).to_contain_text([text])


def axe_faults(page):
    """What axe finds wrong in our widgets."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    found = page.evaluate("""async () => {
        const brief = { resultTypes: ["violations"] }; // To describe what passes takes a second.
        return (await axe.run(".checkers, checkers-move", brief)).violations;
    }""")
    return [(fault["id"], node["html"]) for fault in found for node in fault["nodes"]]


def overflows(page):
    """The words that leave their box or the screen, or are cut short or broken in two."""
    return page.evaluate(
        """() => {
        const faults = new Set();
        const texts = document.createTreeWalker(document.querySelector("article"), 4);
        for (const range = new Range(); texts.nextNode(); ) {
            const { data, parentElement: parent } = texts.currentNode;
            const unseen = ".ck-spoken, .ck-message:not(:empty) ~ .ck-news, option, textarea";
            if (!parent.closest("figure") || parent.closest(unseen)) continue;
            if (!parent.checkVisibility({ visibilityProperty: true })) continue;
            for (const { 0: word, index } of data.matchAll(/\\p{L}{2,}/gu)) {
                range.setStart(texts.currentNode, index);
                range.setEnd(texts.currentNode, index + word.length);
                let { left, right } = range.getBoundingClientRect();
                if (range.getClientRects().length > 1) faults.add(data);
                for (let outer = parent; outer; outer = outer.parentElement) {
                    const box = outer.getBoundingClientRect();
                    if (!box.width) continue;
                    if (left < box.left - 1 || right > box.right + 1) faults.add(data);
                    if (outer.matches(".ck-button")) ({ left, right } = box);
                }
            }
        }
        const pen = new OffscreenCanvas(1, 1).getContext("2d");
        for (const field of document.querySelectorAll("figure :is(select, [placeholder])")) {
            const style = getComputedStyle(field);
            const { paddingLeft, paddingRight, appearance } = style;
            const arrow = field.options && appearance !== "none" ? 18 : 0;
            const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
            const text = field.placeholder ?? field.selectedOptions[0]?.text ?? "";
            pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
            if (field.checkVisibility() && pen.measureText(text).width > room - arrow + 1)
                faults.add(text);
        }
        return [...faults];
    }"""
    )


def ask_python(page, requests):
    """The answers of the page's own Pyodide worker."""
    return page.evaluate(
        """async (requests) => {
            const script = document.querySelector("script[src*='assets/checkers']").src;
            const { rules } = await import(new URL("core.js", script));
            return Promise.all(requests.map((request) => rules.ask(request)));
        }""",
        requests,
    )
