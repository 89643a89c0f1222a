import fc from 'fast-check';
import { expect, test } from 'vitest';
import { say } from '@shared/text/say';
import { readAppId } from '../../steam/app-id';
import { codeOf, lobbyIdOf } from './code';

const ID = '109775241047912993';
const CODE = codeOf(ID);
const ALPHABET = [...'0123456789ABCDEFGHJKMNPQRSTVWXYZ'];
const usualId = fc.nat(0xffff_ffff).map((low) => String((0x0186n << 48n) + BigInt(low)));
const oddId = fc.bigInt(0n, (1n << 48n) - 1n).map((low) => String((0x0184n << 48n) + low));
const read = (text) => {
  const result = lobbyIdOf(text);
  return result.ok ? result.value : say(result.error);
};

test('a usual lobby has an eight-character code, any other a longer one, and both read back', () => {
  fc.assert(fc.property(usualId, (id) => /^\w{4}-\w{4}$/.test(codeOf(id)) && read(codeOf(id)) === id));
  fc.assert(fc.property(oddId, (id) => codeOf(id).length === 18 && read(codeOf(id)) === id));
});

test('every wrong character and every swap of neighbours is caught', () => {
  fc.assert(
    fc.property(fc.oneof(usualId, oddId), (id) => {
      const code = [...codeOf(id).replaceAll('-', '')];
      const typos = code.flatMap((_, index) => [
        ...ALPHABET.map((character) => code.with(index, character)),
        code.with(index, code.at(index - 1)).with(Math.max(0, index - 1), code[index]),
      ]);
      const accepted = typos.map((typo) => typo.join('')).filter((typo) => lobbyIdOf(typo).ok);
      expect(new Set(accepted)).toEqual(new Set([code.join('')]));
    }),
    { numRuns: 30 },
  );
});

test.each([
  CODE.toLowerCase(),
  ` ${CODE.replace('-', '')}\r\n`,
  CODE.replace('-', ' – '),
  [...CODE].join(' '),
  `“${CODE}”.`,
  `**\`${CODE}\`**`,
  `Code: ${CODE}`,
  `\ufeff\u200e${CODE.replace('-', '\u2011\u200b')}\u00a0`,
  CODE.replace(/\w/g, (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0)),
  ID,
  `"${ID}"`,
  `steam://joinlobby/480/${ID}`,
  `<STEAM://joinlobby/480/${ID}/76561198000000001>`,
  `get in here, we need a fourth: steam://joinlobby/480/${ID}/76561198000000001 !`,
  `+connect_lobby ${ID}`,
])('%j is taken', (text) => {
  expect(read(text)).toBe(ID);
});

test('O, I and L are read as the digits that they look like', () => {
  const id = String((0x0186n << 48n) + 0x0040_0000n);
  expect(codeOf(id)).toMatch(/^01/);
  expect(['Ol', 'oI'].map((start) => read(start + codeOf(id).slice(2)))).toEqual([id, id]);
});

test.each([
  ['  ', 'Enter a code first'],
  [CODE + 'A'.repeat(33), 'That is 41 characters, and a code has at most 40'],
  [`steam://joinlobby/480/${'1'.repeat(41)}`, 'That is 41 characters, and a code has at most 40'],
  [CODE.slice(0, -1), 'A Steam code has 8 characters, like K7QM-2XHD, and this has 7'],
  ['0000-0000', 'That code has a typo: its check character does not match'],
  ['K7QM-2XH#', 'A Steam code never contains “#”'],
  ['76561198000000001', '76561198000000001 is not a Steam lobby id'],
  [String(BigInt(ID) + (1n << 64n)), `${BigInt(ID) + (1n << 64n)} is not a Steam lobby id`],
  ['steam://joinlobby/480/', 'That link has no lobby id in it'],
  ['192.168.1.5:7777', 'That is a LOCAL code: switch to LOCAL to use it'],
])('%j is refused: %s', (text, reason) => {
  expect(read(text)).toBe(reason);
});

test('any text gives a lobby id or a reason', () => {
  fc.assert(fc.property(fc.string({ unit: 'binary', maxLength: 60 }), (text) => /\S/.test(read(text))));
});

test('steam_appid.txt is read as Windows saves it, and a bad one is named', () => {
  expect(readAppId(Buffer.from('\ufeff480\r\n', 'utf16le'), 'a.txt')).toEqual({ ok: true, value: 480 });
  expect(say(readAppId(Buffer.from('appid=480'), 'a.txt').error)).toBe('a.txt should hold only an app id, such as 480');
});
