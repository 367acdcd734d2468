"""A MkDocs hook that gives each Markdown example in the manual a link to the editor."""

import re
from html import escape, unescape
from urllib.parse import urlencode

from mkdocs.utils import get_relative_url

EDITOR = "editor.md"
LABELS = {"en": "Edit this", "es": "Editar esto"}
EXAMPLE = re.compile(r"^( *)(`{3,})markdown\b.*\n((?s:.*?))^\1\2$", re.MULTILINE)
CODE = re.compile(r"<code[^>]*>((?:(?!</code>).)*)</code></pre>", re.DOTALL)


def on_page_content(html, page, config, files):
    editor = files.get_file_from_path(EDITOR)
    if not (editor and page.file.src_uri.startswith("manual/")):
        return html
    # The HTML does not say which language a block of code is in, but the Markdown does.
    examples = {tuple(found[3].split()) for found in EXAMPLE.finditer(page.markdown)}
    label = LABELS.get(config.theme["language"], LABELS["en"])

    def with_link(code):
        text = unescape(re.sub("<[^>]*>", "", code[1]))
        if tuple(text.split()) not in examples:
            return code[0]
        href = escape(f"{get_relative_url(editor.url, page.url)}?{urlencode({'example': text})}")
        return f'{code[0]}<a class="site-edit" href="{href}" data-search-exclude>{label}</a>'

    return CODE.sub(with_link, html)
