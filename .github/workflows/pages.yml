name: Pages
# CI calls this once all its other jobs have passed.
on: workflow_call
permissions:
  contents: read
  pages: write
  id-token: write
jobs:
  deploy:
    runs-on: ubuntu-latest
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          cache: npm
      - uses: Swatinem/rust-cache@v2
        with:
          cache-directories: .tools
      - run: |
          sed -i "s|^const REPOSITORY = .*|const REPOSITORY = '$GITHUB_REPOSITORY';|" www/check/releases.js
          npm run build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: www
      - id: deploy
        uses: actions/deploy-pages@v5
