version: 2
project_name: nonet

before:
  hooks:
    - go run ./cmd/nonet/internal/cli/manual build
    - .ci/notices build/NOTICES
    - .ci/tarball {{ .Version }}

builds:
  - main: ./cmd/nonet
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X github.com/nonet-sudoku/nonet/cmd/nonet/internal/cli.release=v{{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"
    hooks:
      post:
        - cmd: python3 -m hatchling build --target wheel --directory ../dist
          dir: python
          env:
            - NONET_WHEEL_BINARY={{ .Path }}
            - NONET_WHEEL_TARGET={{ .Os }}/{{ .Arch }}
            - NONET_WHEEL_VERSION={{ .Version }}

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    wrap_in_directory: true
    files:
      - README.md
      - CHANGELOG.md
      - LICENSE
      - docs/*.md
      - docs/images/*
      - examples/*
      - { src: build/NOTICES, dst: ., strip_parent: true }
      - { src: build/man/*, dst: man, strip_parent: true }
      - { src: build/completions/*, dst: completions, strip_parent: true }

nfpms:
  - formats: [deb]
    maintainer: The Nonet authors
    description: Solve, check, rate, explain, generate and print Sudoku
    license: MIT
    section: games
    contents:
      - { src: LICENSE, dst: /usr/share/doc/nonet/copyright }
      - { src: build/NOTICES, dst: /usr/share/doc/nonet/NOTICES }
      - { src: README.md, dst: /usr/share/doc/nonet/README.md }
      - { src: docs/*.md, dst: /usr/share/doc/nonet/docs/ }
      - { src: docs/images/*, dst: /usr/share/doc/nonet/docs/images/ }
      - { src: examples/*, dst: /usr/share/doc/nonet/examples/ }
      - { src: build/man/*, dst: /usr/share/man/man1/ }
      - { src: build/completions/nonet.bash, dst: /usr/share/bash-completion/completions/nonet }
      - { src: build/completions/_nonet, dst: /usr/share/zsh/vendor-completions/_nonet }
      - { src: build/completions/nonet.fish, dst: /usr/share/fish/vendor_completions.d/nonet.fish }

checksum:
  extra_files: &packages
    - glob: dist/*.whl
    - glob: build/npm/*.tgz

release:
  extra_files: *packages

snapshot:
  version_template: "{{ .Version }}-snapshot.{{ .ShortCommit }}{{ if .IsGitDirty }}.dirty{{ end }}"

changelog:
  disable: true
