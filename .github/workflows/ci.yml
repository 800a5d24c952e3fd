name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal --component rustfmt,clippy && rustup default 1.95
      - run: bash .ci/run
      - if: startsWith(github.ref, 'refs/tags/')
        name: Build the binary
        run: |
          cargo build --release --locked
          binary=battleship
          if [[ $RUNNER_OS == Windows ]]; then binary=battleship.exe; fi
          cp "target/release/$binary" .
          tar -czf "battleship-$GITHUB_REF_NAME-$RUNNER_OS-$RUNNER_ARCH.tar.gz" "$binary" README.md LICENSE
      - if: startsWith(github.ref, 'refs/tags/')
        uses: actions/upload-artifact@v4
        with:
          name: battleship-${{ matrix.os }}
          path: battleship-*.tar.gz

  semver:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      # The baseline is the latest release. The crates only grow, so it stands for the earlier ones too.
      - uses: obi1kenobi/cargo-semver-checks-action@v2
        with:
          baseline-rev: d49253c
          package: battleship-engine, battleship-ai, battleship-script

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [test, semver]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" battleship-*.tar.gz --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
