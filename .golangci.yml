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
        base:
          files: ["${config-path}/*.go", "**/internal/base/**", "!$test"]
          allow:
            - $gostd
            - github.com/nonet-sudoku/nonet/internal/base
            - golang.org/x/sys/cpu
        exactcover:
          files: ["${config-path}/exactcover/**", "!$test"]
          allow:
            - $gostd
            - github.com/nonet-sudoku/nonet/exactcover
            - github.com/nonet-sudoku/nonet/internal/base
            - golang.org/x
        variant:
          files: ["${config-path}/variant/**", "!$test"]
          allow:
            - $gostd
            - github.com/nonet-sudoku/nonet$
            - github.com/nonet-sudoku/nonet/variant
            - github.com/nonet-sudoku/nonet/internal/base
            - golang.org/x/sys/cpu
        logic-textbook:
          files: ["${config-path}/logic/**", "${config-path}/textbook/**", "!$test"]
          allow:
            - $gostd
            - github.com/nonet-sudoku/nonet$
            - github.com/nonet-sudoku/nonet/exactcover
            - github.com/nonet-sudoku/nonet/logic/internal
            - github.com/nonet-sudoku/nonet/variant
            - github.com/nonet-sudoku/nonet/internal/base
        generate-diagnose-render-format:
          files: ["${config-path}/generate/**", "${config-path}/diagnose/**", "${config-path}/score/**", "${config-path}/render/**", "${config-path}/format/**", "!$test"]
          allow:
            - $gostd
            - github.com/nonet-sudoku/nonet$
            - github.com/nonet-sudoku/nonet/logic
            - github.com/nonet-sudoku/nonet/variant
            - github.com/nonet-sudoku/nonet/internal/base
            - github.com/nonet-sudoku/nonet/format/internal
            - github.com/nonet-sudoku/nonet/generate$ # for the worked examples of a book
            - github.com/nonet-sudoku/nonet/render$
            - github.com/nonet-sudoku/nonet/render/internal
            - codeberg.org
            - github.com/klauspost/compress
            - golang.org/x
        scan:
          files: ["${config-path}/scan/**", "!$test"]
          allow:
            - $gostd
            - github.com/nonet-sudoku/nonet$
            - github.com/nonet-sudoku/nonet/scan
            - github.com/nonet-sudoku/nonet/variant
            - github.com/nonet-sudoku/nonet/internal/base
            - golang.org/x/image
            - gonum.org/v1/gonum/blas
        api:
          files: ["**/internal/api/**", "**/internal/web/screens/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: github.com/nonet-sudoku/nonet/internal/web, desc: imports point down the table in docs/architecture.md }
            - { pkg: net/http, desc: WebAssembly links these packages }
        product:
          files: ["!**/internal/dev/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: github.com/nonet-sudoku/nonet/internal/dev, desc: it serves only tests and benchmarks }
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
