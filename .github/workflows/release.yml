name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    strategy:
      matrix:
        include:
          # A program for Linux needs the C library that it was built with, or a later one. So this is an old Debian.
          - os: ubuntu-latest
            container: rust:1.95-bookworm
            kinds: linux deb windows web
          - os: macos-latest
            kinds: macos
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup default 1.95
      - name: Check that the tag is the version
        run: test "v$(cargo pkgid | sed 's/.*[@#]//')" = "$GITHUB_REF_NAME"
      - if: runner.os == 'Linux'
        run: |
          git config --global --add safe.directory "$PWD"
          apt-get update
          apt-get install --yes gcc-mingw-w64-x86-64-win32 zip
      - run: cargo test --locked
        if: runner.os == 'Linux'
      - run: scripts/package ${{ matrix.kinds }}
      - uses: actions/upload-artifact@v7
        with:
          name: packages-${{ matrix.os }}
          path: target/packages/starsout*
      - if: runner.os == 'Linux'
        uses: actions/upload-pages-artifact@v5
        with:
          path: target/web

  release:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: packages-*
          merge-multiple: true
      - run: sha256sum starsout* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --title "Stars Out ${GITHUB_REF_NAME#v}" --notes "" starsout* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  publish:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
