# The quick tests and a whole game, on each kind of computer.
name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  play:
    name: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-latest, python: "3.11", start: ./ }
          - { system: ubuntu-24.04-arm, python: "3.15", start: ./ }
          - { system: macos-latest, python: "3.14", start: ./ }
          - { system: macos-15-intel, python: "3.13", start: ./ }
          - { system: windows-latest, python: "3.14", start: "py -3 " } # It takes the newest there.
    runs-on: ${{ matrix.system }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
          fetch-depth: 0 # A test installs from this repository.
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Set up as the README says
        run: ${{ matrix.start }}run --help
      # --quick installs no browsers, and -m puts back the tests that start a server.
      - name: A whole game, on an installed copy
        run: ${{ matrix.start }}test --quick -m process tests/test_install.py -k "whole_game and git"
      - name: And with the lowest versions
        if: matrix.python == '3.11'
        run: ./test --quick -m process tests/test_install.py -k lowest
      - name: The quick tests
        if: ${{ !cancelled() }}
        run: ${{ matrix.start }}test --quick -q -n auto --dist loadfile
