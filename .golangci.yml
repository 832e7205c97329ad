version: "2"
run:
  allow-parallel-runners: true
linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - gocognit
    - intrange
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    # Imports point down the table in docs/architecture.md.
    depguard:
      rules:
        kernel:
          files: ["${config-path}/*.go", "**/internal/lanes/**", "**/internal/line/**", "!$test"]
          allow:
            - $gostd
            - github.com/nonet-sudoku/nonet/internal/lanes
            - github.com/nonet-sudoku/nonet/internal/line
            - golang.org/x/sys/cpu
        leaves:
          files: ["**/internal/oracle/**", "**/internal/prose/**", "**/internal/batch/**", "!$test"]
          allow:
            - $gostd
            - github.com/nonet-sudoku/nonet/internal/prose
        exactcover:
          files: ["${config-path}/exactcover/**", "!$test"]
          allow:
            - $gostd
            - github.com/nonet-sudoku/nonet/exactcover
            - github.com/nonet-sudoku/nonet/internal/prose
            - golang.org/x
        variant:
          files: ["${config-path}/variant/**", "!$test"]
          allow:
            - $gostd
            - github.com/nonet-sudoku/nonet$
            - github.com/nonet-sudoku/nonet/variant
            - github.com/nonet-sudoku/nonet/internal/prose
        textbook:
          files: ["${config-path}/textbook/**", "!$test"]
          allow:
            - $gostd
            - github.com/nonet-sudoku/nonet$
            - github.com/nonet-sudoku/nonet/exactcover
            - github.com/nonet-sudoku/nonet/variant
        logic:
          files: ["${config-path}/logic/**", "!$test"]
          allow:
            - $gostd
            - github.com/nonet-sudoku/nonet$
            - github.com/nonet-sudoku/nonet/logic
            - github.com/nonet-sudoku/nonet/internal/prose
        generate-diagnose-render-format:
          files: ["${config-path}/generate/**", "${config-path}/diagnose/**", "${config-path}/render/**", "${config-path}/format/**", "!$test"]
          allow:
            - $gostd
            - github.com/nonet-sudoku/nonet$
            - github.com/nonet-sudoku/nonet/logic
            - github.com/nonet-sudoku/nonet/variant
            - github.com/nonet-sudoku/nonet/internal/line
            - github.com/nonet-sudoku/nonet/internal/prose
            - github.com/nonet-sudoku/nonet/format/internal
            - github.com/nonet-sudoku/nonet/render$
            - codeberg.org
            - github.com/klauspost/compress
            - golang.org/x
        below-the-command:
          files: ["**/internal/api/**", "**/internal/audit/**", "**/internal/race/**", "**/internal/web/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: github.com/nonet-sudoku/nonet/internal/cli, desc: imports point down the table in docs/architecture.md }
            - { pkg: github.com/spf13, desc: only the command knows flags }
        below-the-server:
          files: ["**/internal/api/**", "**/internal/audit/**", "**/internal/race/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: github.com/nonet-sudoku/nonet/internal/web, desc: imports point down the table in docs/architecture.md }
            - { pkg: net/http, desc: WebAssembly links these packages }
    gocognit:
      min-complexity: 35
    misspell:
      ignore-rules: [cancelled]
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
