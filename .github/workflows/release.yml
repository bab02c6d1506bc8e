# Tests every push. On a tag such as v0.1.0, also publishes the archives and the image.
name: Test and release

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: discord/discord-api-spec
          ref: 74fda0fad044407ea280043a03ffc9bc64c4e49e
          path: target/discord-api-spec
      - run: sudo apt-get update -q && sudo apt-get install -qy postgresql pgbouncer faketime
      # A later clippy may have new lints.
      - run: rustup toolchain install 1.95 --component clippy,rustfmt && rustup default 1.95
      - run: .ci/run
        env:
          DISCORD_OPENAPI: target/discord-api-spec/specs/openapi.json

  linux-and-windows:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag is the crate's version
        run: grep -qx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: rustup target add x86_64-unknown-linux-musl aarch64-unknown-linux-musl x86_64-pc-windows-gnu
      - run: sudo apt-get update -q && sudo apt-get install -qy binutils-mingw-w64-x86-64
      - run: python3 -m venv ~/zig && ~/zig/bin/pip install cargo-zigbuild==0.24.1 ziglang==0.15.2
      - run: PATH=~/zig/bin:$PATH deploy/release
      - uses: actions/upload-artifact@v4
        with:
          name: linux-and-windows
          path: target/shipped/ttt-bot-*

  macos:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - run: deploy/release aarch64-apple-darwin x86_64-apple-darwin
      - run: target/aarch64-apple-darwin/dist/ttt-bot referee XXXOO....
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: target/shipped/ttt-bot-*

  publish:
    needs: [linux-and-windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum ttt-bot-* >SHA256SUMS
      - name: Publish the image
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}
          buildah manifest create both
          for file in ttt-bot-*-image-*.tar; do buildah manifest add both "docker-archive:$file"; done
          buildah login --username "$GITHUB_ACTOR" --password-stdin ghcr.io <<<"$GH_TOKEN"
          for tag in "${GITHUB_REF_NAME#v}" latest; do buildah manifest push --all --format v2s2 both "docker://$image:$tag"; done
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --notes "See CHANGELOG.md in any archive." ttt-bot-* SHA256SUMS
