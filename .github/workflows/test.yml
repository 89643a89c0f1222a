name: Test and package
on: [push, pull_request]
permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, system: linux, display: xvfb-run -a }
          - { os: windows-2025, system: windows, display: '' }
          - { os: macos-15, system: macos, display: '' }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 22, cache: npm }
      - name: Allow the user namespaces that Chromium's sandbox needs
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm ci
      - name: Fetch Electron, without which its test is skipped
        run: node node_modules/electron/install.js
      # The browser tests install a Chromium if they find none. Practice Steam's tests skip themselves off Linux.
      - run: ${{ matrix.display }} npm test
      - run: npm run test:install
        if: runner.os == 'Linux'
      - run: npm run package -- ${{ matrix.system }}
        shell: bash
      - run: npm run steam:depots
