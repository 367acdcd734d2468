site_name: Learn Checkers
site_description: American checkers from the first move, on boards that answer back.
# Instant navigation needs the site's real address. `mkdocs serve` fills it in by itself.
site_url: !ENV [SITE_URL, "http://127.0.0.1:8000/"]

theme:
  name: material
  custom_dir: docs/.theme
  font: false
  logo: assets/king.svg
  favicon: assets/king.svg
  features:
    - navigation.instant
    - navigation.tabs
    - navigation.sections
    - navigation.prune
    - navigation.footer
    - content.code.copy
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to dark mode }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Switch to light mode }

extra:
  alternate: true # Shows the language switcher, docs/.theme/partials/alternate.html.

hooks:
  - docs/.theme/languages.py
  - docs/.theme/examples.py

extra_css:
  - assets/site.css

plugins:
  - search
  - i18n:
      # The switcher and the hook do these jobs, in a way that suits instant navigation.
      reconfigure_material: false
      reconfigure_search: false
      languages:
        - { locale: en, name: English, default: true }
        - locale: es
          name: Español
          site_name: Aprende damas
          site_description: Las damas inglesas desde la primera jugada, en tableros que responden.
          extra: # For docs/.theme/main.html.
            translated: Esta página la ha traducido del inglés un modelo de lenguaje.
            untranslated: Esta página no está traducida. Su texto está en inglés.
          theme:
            language: es
            palette:
              - toggle: { name: Cambiar al modo oscuro }
              - toggle: { name: Cambiar al modo claro }
          nav_translations:
            Learn: Aprende
            Start here: Empieza aquí
            First steps: Primeros pasos
            Playing a whole game: Una partida entera
            At the club: En el club
            Practise: Practica
            Play: Juega
            Other games: Otros juegos
            Puzzles: Problemas
            Openings: Aperturas
            Write: Escribe
            Tutorial: Primeros pasos
            Blocks: Bloques
            Running a site: Llevar un sitio
            Teaching a class: Dar clase
            Reference: Referencia
            For contributors: Para colaboradores
  - checkers:
      check_prose: true
      numbers: true
      offline: true
      links:
        not-your-turn: guide/01-board-and-pieces.md#setting-up
        light-square: guide/01-board-and-pieces.md#setting-up
        occupied: guide/01-board-and-pieces.md#how-a-man-moves
        backward: guide/01-board-and-pieces.md#how-a-man-moves
        one-step: guide/01-board-and-pieces.md#how-a-man-moves
        flying: guide/01-board-and-pieces.md#kings
        not-diagonal: guide/01-board-and-pieces.md#kings
        must-capture: guide/01-board-and-pieces.md#capturing
        landing-taken: guide/01-board-and-pieces.md#capturing
        own-piece: guide/01-board-and-pieces.md#capturing
        unfinished: guide/01-board-and-pieces.md#several-jumps-in-one-turn
        crowned: guide/01-board-and-pieces.md#the-crown-ends-the-turn
        two-routes: guide/02-forced-captures.md#when-the-chain-branches
        stuck: guide/01-board-and-pieces.md#how-a-man-moves
        game-over: guide/01-board-and-pieces.md#how-a-game-ends
      themes:
        choice of capture: guide/02-forced-captures.md#you-choose-the-capture
        exchange: guide/03-tactics.md#exchange-when-you-are-ahead
        two for one: guide/03-tactics.md#two-for-one
        three for two: guide/03-tactics.md#three-for-two
        long stroke: guide/03-tactics.md#long-strokes
        in and out: guide/03-tactics.md#in-and-out
        breakthrough: guide/03-tactics.md#breakthroughs
        king's raid: guide/03-tactics.md#kings-from-behind
        fork: guide/03-tactics.md#kings-from-behind
        breeches: guide/03-tactics.md#the-breeches
        squeeze: guide/03-tactics.md#the-squeeze
        quiet move: guide/03-tactics.md#quiet-moves
        quiet follow-up: guide/03-tactics.md#quiet-moves
        the move: guide/04-strategy.md#the-move
        trapping a king: guide/05-endgames.md#trapping-a-king
        winning ending: guide/05-endgames.md#two-kings-against-one
        saving a draw: guide/05-endgames.md#the-double-corner-is-a-shelter

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - pymdownx.details
  - pymdownx.superfences
  - pymdownx.tabbed: { alternate_style: true }
  - toc: { permalink: true }

validation:
  anchors: warn
  omitted_files: warn

nav:
  - Learn:
      - Start here: index.md
      - guide/placement.md
      - First steps:
          - guide/01-board-and-pieces.md
          - guide/02-forced-captures.md
          - guide/03-tactics.md
          - guide/test-1.md
      - Playing a whole game:
          - guide/04-strategy.md
          - guide/05-endgames.md
          - guide/06-openings-and-traps.md
          - guide/07-famous-games.md
          - guide/08-tournament-rules.md
          - guide/test-2.md
      - At the club:
          - guide/09-counting.md
          - guide/10-holds-and-cramps.md
          - guide/11-formations.md
          - guide/12-the-bridge.md
          - guide/13-more-endings.md
          - guide/14-study-your-games.md
          - guide/test-3.md
      - progress.md
  - Practise:
      - puzzles.md
      - review.md
      - problems.md
      - games.md
      - drill.md
      - analyse.md
      - Openings:
          - openings/black.md
          - openings/white.md
          - openings/deck.md
  - Play: play.md
  - Other games:
      - other-games/index.md
      - other-games/international.md
      - other-games/russian.md
      - other-games/brazilian.md
      - other-games/pool.md
      - other-games/italian.md
      - other-games/spanish.md
      - Puzzles:
          - other-games/international-puzzles.md
          - other-games/russian-puzzles.md
          - other-games/brazilian-puzzles.md
          - other-games/pool-puzzles.md
          - other-games/italian-puzzles.md
          - other-games/spanish-puzzles.md
  - Write:
      - Tutorial:
          - manual/start.md
          - manual/course.md
          - editor.md
      - Blocks:
          - manual/authoring.md
          - manual/diagrams.md
          - manual/turn.md
          - manual/variants.md
          - manual/moves.md
          - manual/claims.md
          - manual/quizzes.md
          - manual/exercises.md
          - manual/games.md
          - manual/books.md
          - manual/guess.md
          - manual/openings.md
          - manual/library.md
          - manual/deck.md
          - manual/puzzles.md
          - manual/play.md
          - manual/analysis.md
          - manual/drill.md
          - manual/review.md
          - manual/progress.md
          - manual/editor.md
          - manual/lesson-links.md
      - Running a site:
          - manual/checking.md
          - manual/publishing.md
          - manual/appearance.md
          - manual/languages.md
          - manual/offline.md
          - manual/passwords.md
          - manual/plugins.md
      - Teaching a class:
          - manual/tests.md
          - class.md
          - manual/printing.md
          - manual/results.md
          - manual/practice.md
          - manual/club-games.md
          - manual/pictures.md
          - manual/single-file.md
          - manual/embedding.md
      - Reference:
          - manual/words.md
          - manual/options.md
          - manual/command-line.md
          - manual/faults.md
          - manual/limits.md
          - manual/pdn.md
          - manual/addresses.md
          - manual/storage.md
          - manual/python.md
          - manual/engine.md
          - manual/endgames.md
      - For contributors:
          - manual/architecture.md
          - manual/proofs.md
          - manual/generated-data.md
          - manual/runtime.md
          - manual/figures.md
