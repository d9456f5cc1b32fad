# Builds the archive on each system when a version is tagged, and puts them in a draft release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs a glibc at least as new as its builder's, and Debian 12's is old.
          - { os: ubuntu-latest, container: "rust:1-bookworm" }
          - { os: windows-latest }
          - { os: macos-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - run: cargo xtask dist
      - name: Check that the tag is the version
        run: test "$(target/release/wishfall --version)" = "wishfall ${GITHUB_REF_NAME#v}"
      - name: Check that the programs run
        run: |
          target/release/wishfall synctest
          target/release/wishfall-server --version
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.os }}
          path: target/dist/*
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          merge-multiple: true
      - run: sha256sum wishfall-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes wishfall-* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
