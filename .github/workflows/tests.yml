name: tests

on: [push, pull_request]

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.10", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "17"
      - uses: actions/setup-node@v4
        with:
          node-version: "20"
      # The runners come with a C++ compiler.
      - name: Install Kotlin
        run: |
          cd "$RUNNER_TEMP"
          curl -fsSLO https://github.com/JetBrains/kotlin/releases/download/v2.1.21/kotlin-compiler-2.1.21.zip
          unzip -q kotlin-compiler-2.1.21.zip
          echo "$RUNNER_TEMP/kotlinc/bin" >> "$GITHUB_PATH"
      # The other runners come with MySQL 8.
      - if: runner.os == 'macOS'
        run: brew install mysql@8.4
      - run: python -m pip install -e ".[test,web]"
      - run: judge doctor
      - run: judge run --lang all
      - if: runner.os != 'Windows'
        run: pytest
      - if: ${{ !cancelled() && runner.os != 'Windows' }}
        run: pytest -m sweep tests/languages tests/grading tests/sql
      - if: ${{ !cancelled() && runner.os == 'Windows' }}
        run: pytest -m windows tests/windows
