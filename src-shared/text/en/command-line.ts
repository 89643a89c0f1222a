/** What the command line and the headless player say. The words that are typed stay the same in every language. */
export const COMMAND_LINE = {
  'cli.help': `Usage: moonshot-derby [COMMAND] [OPTIONS]

Commands
  (none)             open the game in Electron, or in a browser where Electron cannot be had
  browser            serve the game on 127.0.0.1, print its URL and open it
  headless           play with no window: commands on standard input, JSON on standard output
  replay FILE        step a recorded run, and say whether it ends as it did
  doctor             check this machine’s Steam set-up, and say what to mend
  self-test          try the window, sound, pads and Steam on this machine, and write a report

Options
  --profile DIR      where this player's save, replays and logs live; two copies need two
  --name NAME        the name used on LOCAL
  --loopback         listen, connect and send beacons on 127.0.0.1 only
  --dev              allow START RUN with one player, and unlock everything without saving it
  --speed N          run the simulation up to N times as fast, from 1 to {maxSpeed}; give every player the same N
  --no-open          print the browser's URL without opening it
  --no-steam         never load Steam’s library, or sign in to the Steam client
  --steam-writes     write cloud saves and achievements under app 480, or from a scratch profile
  --no-overlay       start Electron without the switches that Steam’s overlay needs
  --no-sandbox       start Electron without Chromium’s sandbox, on a system that cannot give it one
  --self-test        the same as self-test, for the packaged program or after browser
  --unattended       in a self-test, skip the checks that need a person
  +connect_lobby ID  join this Steam lobby, as an accepted invite does
  -h, --help         print this
  -v, --version      print the version`,
  'cli.seeHelp': '{problem}. See moonshot-derby --help',
  'cli.unknownOption': 'Unknown option {option}',
  'cli.takesNoValue': '{option} takes no value',
  'cli.needsValue': '{option} needs a value',
  'cli.badSpeed': '--speed is a number from 1 to {max}, not "{given}"',
  'cli.emptyProfile': '--profile needs a folder, and was given an empty name',
  'cli.unknownCommand': 'Unknown command "{word}": the commands are {commands}',
  'cli.extraWord': 'Unexpected "{extra}" after {command}; quote a value that has spaces in it',
  'cli.unattendedAlone': '--unattended goes with self-test',
  'cli.noSelfTest': '--self-test needs a window, which {command} does not open',
  'cli.badProfile': 'Could not use the profile folder {folder}: {detail}',
  'cli.noBrowser': 'Could not open a browser, so open the URL yourself ({detail})',
  'cli.noElectron': 'Electron cannot be used ({detail}), so the game is served to your browser instead',
  'cli.noSandbox': `Chromium’s sandbox cannot start, because this system restricts user namespaces, as Ubuntu does from 23.10.
To mend it, let the sandbox’s helper run as root, and do so again whenever Electron is installed anew:
  sudo chown root:root {helper} && sudo chmod 4755 {helper}
Or give {binary} an AppArmor profile that allows "userns". To play without the sandbox, pass --no-sandbox.`,
  'cli.fetchingElectron': 'Downloading Electron, which is needed only once…',
  'cli.couldNotLeave': 'Could not leave properly: {detail}',

  'line.tooLong': 'A line has at most {max} characters',
  'line.unknown':
    'Unknown command {word}. The main ones are use, host, join, start, leave and quit; docs/command-line.md has all',
  'line.takes': '{what} takes {choices}',
  'line.takesNot': '{what} takes {choices}, not {given}',
  'line.wholeNumber': '{what} is a whole number from {min} to {max}, not {given}',
  'line.port': 'The port',
  'line.takesNothing': '{word} takes nothing after it',
  'line.unknownTerm': 'start takes seed=, innings=, difficulty=, series=, rules= and daily=, not {given}',
  'line.termTwice': 'start was given {term} twice',
  'line.parkOrFile': '{problem}. It also takes the path of a park file',
  'line.removeWhom': 'remove takes the id of a player',
};
