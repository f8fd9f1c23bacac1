# A tag such as v0.1.0 publishes a binary for each platform, so that a GM needs no Rust.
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
      matrix:
        include:
          # An old Ubuntu, since the binary needs the C library that it was built with, or a later one.
          - { platform: linux-x86_64, os: ubuntu-22.04 }
          - { platform: linux-arm64, os: ubuntu-22.04-arm }
          - { platform: macos-arm64, os: macos-15 }
          - { platform: macos-x86_64, os: macos-15-intel }
          - { platform: windows-x86_64, os: windows-2022, rustflags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    env:
      RUSTFLAGS: ${{ matrix.rustflags }}
      FOLDER: ramjam-${{ github.ref_name }}-${{ matrix.platform }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - run: cargo install --locked --path . --root installed
      - name: Try it
        run: |
          test "$(installed/bin/ramjam --version)" = "ramjam ${GITHUB_REF_NAME#v}"
          .ci/smoke installed/bin/ramjam
      - name: Pack it
        run: |
          mkdir "$FOLDER" dist
          cp -R installed/bin/* docs README.md LICENSE-* NOTICE.md OGL.txt "$FOLDER"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "dist/$FOLDER.zip" "$FOLDER"
          else
            tar -czf "dist/$FOLDER.tar.gz" "$FOLDER"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: dist/

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum ramjam-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ramjam-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
