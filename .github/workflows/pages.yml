# Tests every change, and publishes main. In the repository's settings, set Pages' source to "GitHub Actions".
name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
          cache: pip
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          cache: npm
      - name: Test
        run: python build.py test
      - id: pages
        if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
        uses: actions/configure-pages@v5
      - name: Build
        env:
          FLOWLINK_URL: ${{ steps.pages.outputs.base_url }} # for the link preview
        # Set the repository variable WITH_PYSAT to publish python-sat's wheel too: see docs/hosting.md.
        run: python build.py ${{ !vars.WITH_PYSAT && '--no-pysat' || '' }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site
          include-hidden-files: true # .nojekyll

  deploy:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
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
