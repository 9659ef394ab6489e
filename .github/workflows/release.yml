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
  command-line:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl, ending: "" }
          - { os: macos-latest, target: aarch64-apple-darwin, ending: "" }
          - { os: macos-latest, target: x86_64-apple-darwin, ending: "" }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, ending: .exe }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      ENDING: ${{ matrix.ending }}
    steps:
      - uses: actions/checkout@v7
      - run: |
          rustup target add "$TARGET"
          cargo build --release --locked --bin star-omok --target "$TARGET"
          mkdir star-omok
          cp LICENSE "target/$TARGET/release/star-omok$ENDING" star-omok
          cp "star-omok/star-omok$ENDING" "star-omok/pbrain-star-omok$ENDING"
          node scripts/notices.js "$TARGET" > star-omok/NOTICES.txt
          # Gomocup takes a ZIP with the program at its root.
          if [ "$ENDING" = .exe ]; then (cd star-omok && 7z a "../star-omok-$TARGET.zip" .)
          else tar -czf "star-omok-$TARGET.tar.gz" star-omok; fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: star-omok-*.*
  packages:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          cache: npm
      - uses: Swatinem/rust-cache@v2
      - run: |
          test "v$(node -p 'require("./package.json").version')" = "$GITHUB_REF_NAME"
          grep -qx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
          cargo publish --dry-run --locked
          sed -i "s|^const REPOSITORY = .*|const REPOSITORY = '$GITHUB_REPOSITORY';|" www/check/releases.js
          npm run build
          npm pack
          cp www/star-omok.html .
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: |
            *.tgz
            star-omok.html
  release:
    needs: [command-line, packages]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: files
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" files/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
