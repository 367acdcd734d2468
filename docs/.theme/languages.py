"""A MkDocs hook that gives each language of mkdocs-static-i18n its own search index and sitemap.

A reader then downloads only their own. And as instant navigation follows only what the sitemap
lists, a change of language loads a whole page, with its `lang` and its header. The text of a page
that has no translation is marked with the language that it is written in.
"""

import json
import re
from pathlib import Path

from mkdocs.plugins import event_priority
from mkdocs.utils import get_relative_url, write_file

INDEX = "search/search_index.json"
# Material fetches the index and the sitemap from here.
BASE = re.compile(r'(<script id="__config".*?"base": ?")[^"]*')

default_templates = {}


def _folder(config):
    """That of the language being built. The default one has none."""
    i18n = config.plugins.get("i18n")
    return "" if not i18n or i18n.is_default_language_build else f"{i18n.current_language}/"


def on_post_page(output, page, config):
    if not (folder := _folder(config)):
        return output
    if page.file.locale != config.plugins["i18n"].current_language:
        output = output.replace("<article ", f'<article lang="{page.file.locale}" ', 1)
    base = get_relative_url(folder, page.url).rstrip("/")
    return BASE.sub(rf"\g<1>{base}", output, count=1)


def on_post_template(output, template_name, config):
    """Each language would write its sitemap and its 404 page over the default one's."""
    if folder := _folder(config):
        write_file(output.encode(), str(Path(config.site_dir, folder, template_name)))
    else:
        default_templates[template_name] = output
    return default_templates[template_name]


@event_priority(-102)  # once the languages' entries are merged, and the games' players added
def on_post_build(config):
    i18n = config.plugins.get("i18n")
    if not i18n or i18n.building:
        return
    site = Path(config.site_dir)
    index = json.loads((site / INDEX).read_text(encoding="utf-8"))
    for language in set(i18n.build_languages) - {i18n.default_language}:
        folder = f"{language}/"
        own = [
            entry | {"location": entry["location"].removeprefix(folder)}
            for entry in index["docs"]
            if entry["location"].startswith(folder)
        ]
        stemmed = index["config"] | {"lang": [language, i18n.default_language]}
        _write({"config": stemmed, "docs": own}, site / folder / INDEX)
        index["docs"] = [each for each in index["docs"] if not each["location"].startswith(folder)]
    _write(index, site / INDEX)


def _write(index, path):
    write_file(json.dumps(index, separators=(",", ":"), ensure_ascii=False).encode(), str(path))
