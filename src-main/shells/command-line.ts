import { parseArgs } from 'node:util';
import { fail, ok, type Result } from '@shared/core/result';
import { t } from '@shared/text/say';
import type { AppOptions } from '../app/app';

export const MAX_SPEED = 100;
export const USAGE_EXIT_CODE = 2;

export const HELP = t('cli.help', { maxSpeed: MAX_SPEED });

const COMMANDS = ['browser', 'headless', 'replay', 'doctor', 'self-test'] as const;
const OPTIONS = {
  profile: { type: 'string' },
  name: { type: 'string' },
  speed: { type: 'string' },
  loopback: { type: 'boolean' },
  dev: { type: 'boolean' },
  'no-open': { type: 'boolean' },
  'no-steam': { type: 'boolean' },
  'no-overlay': { type: 'boolean' },
  // Chromium reads this one itself.
  'no-sandbox': { type: 'boolean' },
  'steam-writes': { type: 'boolean' },
  'self-test': { type: 'boolean' },
  unattended: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;
type OptionName = keyof typeof OPTIONS;
type Given = Map<OptionName, string>;

/** Steam passes two arguments. A shortcut or a launcher script often makes one of them. */
const CONNECT_LOBBY = /^\+connect_lobby(?:[=\s](.*))?$/s;

export interface GameOptions extends AppOptions {
  profile: string | null;
  loopback: boolean;
  /** Steam's library is never loaded. */
  noSteam: boolean;
  /** Cloud files and achievements are written even where they would be a test's. */
  steamWrites: boolean;
}

export interface Launch {
  command: 'electron' | Exclude<(typeof COMMANDS)[number], 'self-test'> | 'help' | 'version';
  /** What `replay` is to check. */
  file?: string;
  options: GameOptions;
  openBrowser: boolean;
  /** Whether Electron may be prepared for Steam's overlay. */
  overlay: boolean;
  /** The shell runs the self-test in place of the game. */
  selfTest: 'guided' | 'unattended' | null;
  /** What followed `+connect_lobby`, unchecked: empty if nothing did, and null if it was not given. */
  lobby: string | null;
}

function commandNamed(word: string): (typeof COMMANDS)[number] | undefined {
  return COMMANDS.find((command) => command === word);
}

function isOptionName(name: string): name is OptionName {
  return Object.hasOwn(OPTIONS, name);
}

/** Anything else after `+connect_lobby` is its id, however garbled, so that the game can say what is wrong with it. */
function standsAlone(argument: string): boolean {
  return /^(--|-[hv]$)/.test(argument) || CONNECT_LOBBY.test(argument) || commandNamed(argument) !== undefined;
}

function takeLobby(args: readonly string[]): { lobby: string | null; rest: string[] } {
  const rest: string[] = [];
  let lobby: string | null = null;
  let wantsId = false;
  for (const argument of args) {
    const match = CONNECT_LOBBY.exec(argument);
    if (match) lobby = match[1] ?? '';
    else if (wantsId && !standsAlone(argument)) lobby = argument;
    else rest.push(argument);
    wantsId = match !== null && match[1] === undefined;
  }
  return { lobby, rest };
}

function readArguments(args: string[], strict: boolean): Result<{ given: Given; words: string[] }, string> {
  const { tokens, positionals } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const given: Given = new Map();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue, index } = token;
    // Other programs' switches, such as macOS's `-psn_0_123`, must not be read as a group of our short ones.
    const grouped = !rawName.startsWith('--') && args[index] !== rawName;
    if (!isOptionName(name) || grouped) {
      if (strict) return fail(t('cli.unknownOption', { option: grouped ? String(args[index]) : rawName }));
      continue;
    }
    if (OPTIONS[name].type === 'boolean' && value !== undefined)
      return fail(t('cli.takesNoValue', { option: rawName }));
    const missing = value === undefined || (!inlineValue && value.startsWith('--'));
    if (OPTIONS[name].type === 'string' && missing) return fail(t('cli.needsValue', { option: rawName }));
    given.set(name, value ?? '');
  }
  return ok({ given, words: strict ? positionals : [] });
}

function readOptions(given: Given): Result<GameOptions, string> {
  const speedText = given.get('speed') ?? '1';
  const speed = /^\d+(\.\d+)?$/.test(speedText) ? Number(speedText) : 0;
  if (speed < 1 || speed > MAX_SPEED) return fail(t('cli.badSpeed', { max: MAX_SPEED, given: speedText }));
  const profile = given.get('profile') ?? null;
  if (profile === '') return fail(t('cli.emptyProfile'));
  return ok({
    profile,
    speed,
    name: given.get('name') ?? null,
    dev: given.has('dev'),
    loopback: given.has('loopback'),
    noSteam: given.has('no-steam'),
    steamWrites: given.has('steam-writes'),
  });
}

function readCommand(given: Given, [word, ...rest]: string[]): Result<Launch['command'], string> {
  if (given.has('help')) return ok('help');
  if (given.has('version')) return ok('version');
  if (word === undefined) return ok('electron');
  const command = commandNamed(word);
  if (!command) return fail(t('cli.unknownCommand', { word, commands: new Intl.ListFormat('en-GB').format(COMMANDS) }));
  if (command === 'replay' && !rest[0]) return fail(t('cli.replayNeedsFile'));
  const extra = rest[command === 'replay' ? 1 : 0];
  if (extra !== undefined) return fail(t('cli.extraWord', { extra, command }));
  return ok(command === 'self-test' ? 'electron' : command);
}

function readSelfTest(given: Given, [word]: string[], command: Launch['command']): Result<Launch['selfTest'], string> {
  if (command === 'help' || command === 'version') return ok(null);
  if (word !== 'self-test' && !given.has('self-test'))
    return given.has('unattended') ? fail(t('cli.unattendedAlone')) : ok(null);
  if (command !== 'electron' && command !== 'browser') return fail(t('cli.noSelfTest', { command }));
  return ok(given.has('unattended') ? 'unattended' : 'guided');
}

function parse(args: readonly string[], strict: boolean): Result<Launch, string> {
  const { lobby, rest } = takeLobby(args);
  const read = readArguments(rest, strict);
  if (!read.ok) return read;
  const { given, words } = read.value;
  const command = readCommand(given, words);
  if (!command.ok) return command;
  const options = readOptions(given);
  if (!options.ok) return options;
  const selfTest = readSelfTest(given, words, command.value);
  if (!selfTest.ok) return selfTest;
  return ok({
    command: command.value,
    file: words[1],
    options: options.value,
    openBrowser: !given.has('no-open'),
    overlay: !given.has('no-overlay'),
    selfTest: selfTest.value,
    lobby,
  });
}

/** The arguments of `moonshot-derby`. A failure is one line that names the cause. */
export function parseCommandLine(args: readonly string[]): Result<Launch, string> {
  return parse(args, true);
}

/** The arguments of the Electron program, among which Chromium, Steam and the system put their own. */
export function parseElectronArguments(args: readonly string[]): Result<Launch, string> {
  return parse(args, false);
}
