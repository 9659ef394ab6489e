name: CI
on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
permissions:
  contents: read
defaults:
  run:
    shell: bash
jobs:
  linux:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          cache: npm
      - uses: Swatinem/rust-cache@v2
        with:
          cache-directories: .tools
      - run: .ci/run --sudo
  others:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - uses: Swatinem/rust-cache@v2
        with:
          cache-directories: .tools
      - run: cargo test --locked --lib --test core --test released
      - run: npm run build -- --quick
      - run: node --test tests/node/released.test.js
  oldest-rust:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal --target wasm32-unknown-unknown
          rustup override set "$version"
      - uses: Swatinem/rust-cache@v2
      - run: |
          cargo check --locked --all-targets
          cargo check --locked --lib --target wasm32-unknown-unknown
          cargo check --locked --manifest-path scripts/tools/Cargo.toml --target-dir target
  pages:
    if: github.ref == 'refs/heads/main'
    needs: [linux, others, oldest-rust]
    uses: ./.github/workflows/pages.yml
    permissions:
      contents: read
      pages: write
      id-token: write
