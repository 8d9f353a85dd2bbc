site_name: Inglenook manual
strict: true
use_directory_urls: false
theme:
  name: mkdocs
  color_mode: auto
  highlightjs: false  # it would come from a CDN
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
      - authors/reference.md
      - authors/narrator.md
      - authors/stock-content.md
      - authors/boards.md
      - authors/checking.md
      - authors/changing-a-game.md
      - authors/api.md
      - authors/poker.md
  - Contributors:
      - contributors/index.md
      - contributors/architecture.md
      - contributors/performance.md
      - contributors/file-formats.md
      - contributors/browser-storage.md
      - contributors/room-protocol.md
