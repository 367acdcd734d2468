"""What runs the pages' compiler: MkDocs, Python-Markdown and the `checkers` command."""
