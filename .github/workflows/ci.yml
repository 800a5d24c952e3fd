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
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - run: |
          rustup toolchain install 1.95 --profile minimal --component rustfmt,clippy --target wasm32-unknown-unknown
          rustup default 1.95
      - run: bash .ci/run

  page:
    if: startsWith(github.ref, 'refs/tags/') && github.event.repository.has_pages
    needs: test
    permissions:
      contents: read
      id-token: write
      pages: write
    uses: ./.github/workflows/page.yml

  package:
    # Without a status function, a skipped page would skip this job and the next.
    if: >-
      !cancelled() && startsWith(github.ref, 'refs/tags/') && needs.test.result == 'success'
      && (needs.page.result == 'success' || needs.page.result == 'skipped')
    needs: [test, page]
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - run: |
          rustup toolchain install 1.95 --profile minimal --target ${{ matrix.target }},wasm32-unknown-unknown
          rustup default 1.95
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y musl-tools
      - run: bash .ci/package ${{ matrix.target }} "$GITHUB_REF_NAME"
        env:
          BATTLESHIP_PAGE: ${{ needs.page.outputs.address }}
      - uses: actions/upload-artifact@v7
        with:
          name: archive-${{ matrix.target }}
          path: target/packed/*.tar.gz
          if-no-files-found: error

  release:
    if: ${{ !cancelled() && needs.package.result == 'success' }}
    needs: package
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: archive-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" battleship-*.tar.gz --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
