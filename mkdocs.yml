site_name: Inglenook manual
strict: true
use_directory_urls: false
theme:
  name: mkdocs
  color_mode: auto
  highlightjs: false  # it would come from a CDN
extra_css: [reference.css]
plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          options:
            extensions: [inglenook_site.builder.web.frozen_in_manual]
            members: false  # only the names that a page lists are public
            docstring_section_style: list
            docstring_options: {warn_missing_types: false}
            line_length: 2000  # so that no formatter is looked for, and every build is the same
            merge_init_into_class: true
            separate_signature: true
            show_bases: false
            show_labels: false
            show_root_heading: true
            show_source: false
            show_attribute_values: false
validation:
  omitted_files: warn
  anchors: warn
nav:
  - Home: index.md
  - Players:
      - players/index.md
      - players/table.md
      - players/story.md
      - players/teach-us.md
      - players/rooms.md
      - players/post.md
      - players/saving.md
  - Games:
      - games/dance.md
      - games/dance-story.md
      - games/dulse.md
      - games/dulse-story.md
      - games/dust-devils.md
      - games/dust-devils-story.md
      - games/hounds.md
      - games/hounds-story.md
      - games/wine-dark-sea.md
      - games/wine-dark-sea-story.md
      - credits.md
  - Hosts:
      - hosts/index.md
      - hosts/own-site.md
      - hosts/languages.md
      - hosts/brokers.md
  - Teachers:
      - teachers/index.md
      - teachers/lessons.md
      - teachers/labs.md
      - teachers/notebooks.md
      - teachers/bots.md
      - teachers/game-ai.md
      - teachers/experiments.md
      - teachers/class-tournament.md
  - Authors:
      - authors/index.md
      - authors/tutorial.md
      - authors/reference.md
      - authors/narrator.md
      - authors/stock-content.md
      - authors/boards.md
      - authors/parts.md
      - authors/checking.md
      - authors/changing-a-game.md
      - authors/api.md
      - authors/copies.md
      - authors/poker.md
      - Reference:
          - authors/reference/game.md
          - authors/reference/asks.md
          - authors/reference/fields.md
          - authors/reference/chance.md
          - authors/reference/words.md
          - authors/reference/board.md
          - authors/reference/drawing.md
          - authors/reference/guide.md
          - authors/reference/lab.md
          - authors/reference/playing.md
  - Contributors:
      - contributors/index.md
      - contributors/architecture.md
      - contributors/performance.md
      - contributors/file-formats.md
      - contributors/browser-storage.md
      - contributors/room-protocol.md
