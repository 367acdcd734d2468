<?xml version="1.0" encoding="UTF-8"?>
{#- Only the language being built. Left to itself, mkdocs-static-i18n lists them all. #}
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{%- for file in pages if file.page.canonical_url %}
<url><loc>{{ file.page.canonical_url | e }}</loc><lastmod>{{ file.page.update_date }}</lastmod></url>
{%- endfor %}
</urlset>
