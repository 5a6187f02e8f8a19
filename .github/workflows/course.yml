name: course
on: [push, pull_request]
permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:bookworm # clang-format's layout depends on its version
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$PWD" && .ci/run

  steps:
    needs: test
    if: github.event_name == 'push' && github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    concurrency: steps
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - name: Publish the generated history as the branch steps
        run: |
          ./course steps "$RUNNER_TEMP/steps"
          git fetch --force --tags "$RUNNER_TEMP/steps" steps:steps
          git tag --list '[0-9][0-9]-*' | xargs git push --force origin steps
