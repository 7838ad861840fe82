# A push to main that passes scripts/check publishes the site. Publishing a release attaches the single file and the wheel to it.
# Once, in the repository's Settings > Pages, set Source to GitHub Actions.
name: Publish

on:
  push:
    branches: [main]
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

concurrency: publish-${{ github.ref }}

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # The build takes trunk and binaryen from conda-forge.
      - uses: mamba-org/setup-micromamba@v3
      # Without this, each run would compile wasm-bindgen again.
      - uses: actions/cache@v6
        with:
          path: ~/.cache/fitscope/tools
          key: tools-${{ runner.os }}-${{ hashFiles('scripts/tools.sh', 'Cargo.lock') }}
          restore-keys: tools-${{ runner.os }}-
      - run: scripts/check
      - run: scripts/build
      - run: scripts/wheel
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - uses: actions/upload-artifact@v7
        with:
          name: downloads
          path: |
            dist/fitscope.html
            target/wheel/*.whl
          if-no-files-found: error

  pages:
    # By default, Pages refuses a deployment from a tag.
    if: github.event_name != 'release'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  release:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: downloads
      - run: gh release upload "$TAG" dist/fitscope.html target/wheel/*.whl --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
