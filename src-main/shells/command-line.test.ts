import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_SPEED, parseCommandLine, parseElectronArguments } from './command-line';

const launch = (...args: string[]) => {
  const parsed = parseCommandLine(args);
  if (!parsed.ok) throw new Error(parsed.error);
  return parsed.value;
};

describe('the command line', () => {
  it('opens Electron when given nothing', () => {
    const options = {
      profile: null,
      name: null,
      loopback: false,
      dev: false,
      speed: 1,
      noSteam: false,
      steamWrites: false,
    };
    expect(launch()).toEqual({
      command: 'electron',
      options,
      openBrowser: true,
      overlay: true,
      selfTest: null,
      lobby: null,
    });
  });

  it('takes options on either side of the command, in both spellings', () => {
    expect(
      launch('--name', 'headless', '--dev', 'browser', '--profile=a b', '--loopback', '--speed', '2.5', '--no-open'),
    ).toEqual({
      command: 'browser',
      options: {
        profile: 'a b',
        name: 'headless',
        loopback: true,
        dev: true,
        speed: 2.5,
        noSteam: false,
        steamWrites: false,
      },
      openBrowser: false,
      overlay: true,
      selfTest: null,
      lobby: null,
    });
  });

  it.each([
    ['--help', 'help'],
    ['-h', 'help'],
    ['--version', 'version'],
    ['-v', 'version'],
  ])('lets %s outrank a command', (flag, command) => {
    expect(launch('headless', flag).command).toBe(command);
  });

  it.each([
    ['rewind', 'Unknown command "rewind"'],
    ['replay', 'replay needs the path of a replay file'],
    ['replay a b', 'Unexpected "b" after replay'],
    ['headless --nmae Sam', 'Unknown option --nmae'],
    ['-dev', 'Unknown option -dev'],
    ['--constructor', 'Unknown option --constructor'],
    ['headless --name Sam Smith', 'Unexpected "Smith"'],
    ['--unattended', '--unattended goes with self-test'],
    ['headless --self-test', '--self-test needs a window, which headless does not open'],
    ['--name', '--name needs a value'],
    ['--profile --dev', '--profile needs a value'],
    ['--profile=', '--profile needs a folder'],
    ['--dev=false', '--dev takes no value'],
    ...['0', '-3', '101', 'fast', 'NaN', '1e1'].map((speed) => [`--speed ${speed}`, `from 1 to 100, not "${speed}"`]),
  ])('refuses "%s", naming the cause', (line, cause) => {
    expect(parseCommandLine(line.split(' '))).toEqual({ ok: false, error: expect.stringContaining(cause) });
  });

  it.each([
    [['+connect_lobby', '109775241', 'headless'], '109775241'],
    [['headless', '+connect_lobby'], ''],
    [['+connect_lobby', 'headless'], ''],
    [['headless', '+connect_lobby', '--dev'], ''],
    [['headless', '+connect_lobby', '-12x'], '-12x'],
    [['headless', '+connect_lobby 42'], '42'],
    [['+connect_lobby', '1', 'headless', '+connect_lobby', '2'], '2'],
  ])('passes on the lobby of %j as it is', (args, lobby) => {
    expect(launch(...args)).toMatchObject({ command: 'headless', lobby });
  });

  it.each([
    ['self-test', 'electron', 'guided'],
    ['--self-test --unattended', 'electron', 'unattended'],
    ['browser --self-test', 'browser', 'guided'],
  ])('reads "%s" as a self-test', (line, command, selfTest) => {
    expect(launch(...line.split(' '))).toMatchObject({ command, selfTest });
  });

  it('finds +connect_lobby wherever it stands', () => {
    const groups = [['headless'], ['--dev'], ['--name', 'Sam'], ['--speed=3'], ['+connect_lobby', '77']];
    fc.assert(
      fc.property(fc.shuffledSubarray(groups, { minLength: groups.length }), (shuffled) => {
        expect(launch(...shuffled.flat())).toEqual(launch(...groups.flat()));
      }),
    );
  });

  it('gives usable options or a reason, whatever it is given', () => {
    const word = fc.oneof(
      fc.string(),
      fc.constantFrom('--speed', '--name', '--', '-', '+connect_lobby', 'browser', '7'),
    );
    fc.assert(
      fc.property(fc.array(word), fc.constantFrom(parseCommandLine, parseElectronArguments), (args, parse) => {
        const parsed = parse(args);
        if (parsed.ok) expect(parsed.value.options.speed).toSatisfy((speed) => speed >= 1 && speed <= MAX_SPEED);
        else expect(parsed.error).not.toBe('');
      }),
    );
  });
});

describe('the Electron program’s arguments', () => {
  it('ignores what Chromium, Steam and the system add', () => {
    const args = [
      '--inspect=0',
      '/opt/game',
      '-psn_0_1',
      '-vhigh',
      '--no-sandbox',
      '+connect_lobby',
      '5',
      '--dev',
      'x',
    ];
    expect(parseElectronArguments(args)).toEqual(parseCommandLine(['--dev', '+connect_lobby', '5']));
  });

  it('still refuses a bad value for one of ours', () => {
    expect(parseElectronArguments(['--speed', '0']).ok).toBe(false);
  });
});
