import { randomBytes } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { say } from '@shared/text/say';
import { codeOf } from '../steam/code';
import { readBeacon } from './beacon';
import { Channel } from './channel';
import { addressOf } from './code';
import { identityOf } from './identity';
import { pickBroadcastHosts, rankLanAddresses } from './interfaces';
import { fastOpenOf, PendingHandshakes, readFastOpen } from './fast-open';
import { addressText } from './network';
import { ConnectionPool } from './connection-pool';

describe('a LOCAL code', () => {
  const read = (text, loopbackOnly = false) => {
    const result = addressOf(text, loopbackOnly);
    return result.ok ? addressText(result.value) : say(result.error);
  };

  test.each([
    ['', '127.0.0.1:7777'],
    [' 7780\n', '127.0.0.1:7780'],
    ['localhost', '127.0.0.1:7777'],
    ['Sams-PC.local', 'sams-pc.local:7777'],
    ['“192.168.001.010 : 7778”.', '192.168.1.10:7778'],
    ['http://192.168.1.5:7777/', '192.168.1.5:7777'],
    ['１９２．１６８．１．５：７７７７', '192.168.1.5:7777'],
    ['１９２。１６８。１。５：７７７８', '192.168.1.5:7778'],
    ['192,168,1,5;7778', '192.168.1.5:7778'],
    ['192ю168ю1ю5Ж7778', '192.168.1.5:7778'],
    ['١٩٢٫١٦٨٫١٫٥', '192.168.1.5:7777'],
    ['۷۷۸۰', '127.0.0.1:7780'],
    ['192.168.1.5 7778', '192.168.1.5:7778'],
    ['ｓａｍｓーｐｃ。local', 'sams-pc.local:7777'],
    ...['[::1]:7777', '[::1]', '::1', 'fe80::1%eth0', 'http://[2001:DB8::2]:7777/'].map((text) => [
      text,
      'That is an IPv6 address, and LOCAL needs IPv4, such as 192.168.1.20',
    ]),
    ['70000', 'A port is a number from 1 to 65535, not “70000”'],
    ['pc:0', 'A port is a number from 1 to 65535, not “0”'],
    ['192.168.1', '“192.168.1” is not a port, a host or host:port'],
    ['192.168.1.256', '“192.168.1.256” is not a port, a host or host:port'],
    ['???', '“???” is not a port, a host or host:port'],
    ['two words', '“two words” is not a port, a host or host:port'],
    ['a'.repeat(41), 'That is 41 characters, and a code has at most 40'],
    [codeOf('109775241047912993'), 'That is a Steam code: switch to STEAM to use it'],
  ])('%j gives %s', (text, result) => {
    expect(read(text)).toBe(result);
  });

  test('with --loopback, no text leads anywhere but 127.0.0.1', () => {
    const text = fc.oneof(fc.string({ unit: 'binary' }), fc.ipV4Extended(), fc.domain(), fc.nat().map(String));
    fc.assert(fc.property(text, (code) => [undefined, '127.0.0.1'].includes(addressOf(code, true).value?.host)));
    expect(read('192.0.2.1', true)).toBe('With --loopback, only 127.0.0.1 can be joined');
  });
});

test('the code names the LAN’s address, not a container’s or a tunnel’s', () => {
  const ipv4 = (address, netmask = '255.255.255.0') => [
    { address, netmask, family: 'IPv4', internal: address === '127.0.0.1' },
  ];
  const interfaces = {
    lo: ipv4('127.0.0.1'),
    vboxnet0: ipv4('192.168.56.1'),
    eth1: ipv4('169.254.3.3', '255.255.0.0'),
    wlan0: ipv4('10.0.5.9', '255.255.252.0'),
  };
  const first = (some) => rankLanAddresses(some, null)[0].address;
  expect([first(interfaces), first({ lo: interfaces.lo })]).toEqual(['10.0.5.9', '127.0.0.1']);
  expect(pickBroadcastHosts(interfaces)).toEqual(['192.168.56.255', '169.254.255.255', '10.0.7.255']);
});

test.each([
  ['VirtualBox', { address: '192.168.56.1' }, '10.0.0.27'],
  ['VirtualBox, with no route out', { address: '192.168.56.1' }, null],
  ['a hotspot', { address: '192.168.137.1' }, '10.0.0.27'],
  ['a VPN beside the route', { address: '192.168.200.14' }, '10.0.0.27'],
  ['a VPN that holds the route', { address: '192.168.200.14', mac: '00:00:00:00:00:00' }, '192.168.200.14'],
  ['a VPN with no subnet', { address: '192.168.200.14', netmask: '255.255.255.255' }, '192.168.200.14'],
])('the code names the Wi-Fi and not %s, whatever the adapters are called', (_, other, routed) => {
  const adapter = (info) => [{ family: 'IPv4', netmask: '255.255.255.0', mac: '0a:00:27:00:00:05', ...info }];
  const interfaces = { 'Ethernet 2': adapter(other), 'Wi-Fi': adapter({ address: '10.0.0.27' }) };
  expect(rankLanAddresses(interfaces, routed)).toEqual([
    { address: '10.0.0.27', adapter: 'Wi-Fi' },
    { address: other.address, adapter: 'Ethernet 2' },
  ]);
});

test('nothing but a beacon is read as one', () => {
  const beacon = { game: 'moonshot-derby', id: 1, epoch: 1, name: 'x', version: '1.0.0', humans: 2, state: 'open' };
  expect(readBeacon(Buffer.from(JSON.stringify({ ...beacon, later: true })))).toEqual(beacon);
  const wrong = fc.constantFrom(...Object.keys(beacon)).map((key) => JSON.stringify({ ...beacon, [key]: [] }));
  const bytes = fc.oneof(fc.uint8Array(), fc.oneof(fc.json(), wrong).map(Buffer.from));
  fc.assert(fc.property(bytes, (datagram) => readBeacon(datagram) === null));
});

describe('a channel', () => {
  const identity = (byte) => identityOf(new Uint8Array(32).fill(byte));
  const ADDRESS = { host: '127.0.0.1', port: 1 };

  function end(who, dials, pending?) {
    const seen = { written: [], messages: [], closed: null, feed: null };
    const open = (events) => {
      seen.feed = events.data;
      return {
        remoteHost: () => ADDRESS.host,
        unsentBytes: () => 0,
        write: (bytes) => seen.written.push(bytes),
        destroy() {},
      };
    };
    const events = {
      proven() {},
      message: (_, __, bytes) => seen.messages.push([...bytes]),
      closed: (_, reason) => (seen.closed = reason),
    };
    return Object.assign(seen, {
      channel: new Channel(
        { identity: who, nonce: randomBytes(16), port: 7, pending },
        dials ? ADDRESS : null,
        open,
        events,
      ),
    });
  }

  function shake(a, b) {
    for (const index of [0, 1])
      for (const [from, to] of [
        [a, b],
        [b, a],
      ])
        to.feed(from.written[index]);
    return [a, b];
  }

  test('proves both ends, and delivers messages however the stream cuts them', () => {
    fc.assert(
      fc.property(fc.array(fc.uint8Array({ maxLength: 300 })), fc.integer({ min: 1, max: 50 }), (messages, chunk) => {
        const [a, b] = shake(end(identity(1), true), end(identity(2), false));
        expect([a.channel.peer.id, b.channel.peer.id]).toEqual([identity(2).id, identity(1).id]);
        for (const message of messages) a.channel.send(message);
        const stream = Buffer.concat(a.written.slice(2));
        for (let start = 0; start < stream.length; start += chunk) b.feed(stream.subarray(start, start + chunk));
        expect(b.messages).toEqual(messages.map((message) => [...message]));
      }),
      { numRuns: 40 },
    );
  });

  test('a recorded handshake is no good on another connection, nor is a borrowed public key', () => {
    const [recorded] = shake(end(identity(1), true), end(identity(2), false));
    const again = end(identity(2), false);
    for (const bytes of recorded.written) again.feed(bytes);
    const [, cheated] = shake(end({ ...identity(3), publicKey: identity(1).publicKey }, true), end(identity(2), false));
    expect([again, cheated].map(({ closed, channel }) => [closed, channel.peer])).toEqual(
      Array(2).fill(['a false proof', null]),
    );
  });

  test('the answer to a fast open proves the listener early, and is good for one connection', () => {
    const pending = new PendingHandshakes();
    const a = end(identity(1), true);
    const fastOpen = fastOpenOf(a.channel.greeting);
    const answer = pending.answer(readFastOpen(fastOpen), { identity: identity(2), nonce: randomBytes(16), port: 7 });
    expect(answer.length).toBeLessThanOrEqual(fastOpen.length);
    expect(end(identity(1), true).channel.receiveAnswer(answer.subarray(4), ADDRESS.host)).toBe(false);
    expect(a.channel.receiveAnswer(answer.subarray(4), ADDRESS.host)).toBe(true);
    expect([a.channel.peer.id, a.channel.isEstablished]).toEqual([identity(2).id, false]);

    const [b, again] = [end(identity(2), false, pending), end(identity(2), false, pending)];
    for (const listener of [b, again]) listener.feed(Buffer.concat(a.written));
    a.feed(Buffer.concat(b.written));
    expect([b.channel.peer.id, a.channel.isEstablished, a.messages]).toEqual([identity(1).id, true, []]);
    expect(again.closed).toBe('a false proof');
  });

  test('garbage closes it, before the handshake or after', () => {
    const listener = identity(2);
    fc.assert(
      fc.property(fc.uint8Array({ minLength: 130, maxLength: 200 }), fc.boolean(), (bytes, framed) => {
        const victim = end(listener, false);
        victim.feed(framed ? Uint8Array.of(0, 54, ...bytes) : bytes);
        return victim.closed !== null && victim.channel.peer === null;
      }),
    );
    const [, b] = shake(end(identity(1), true), end(listener, false));
    b.feed(Uint8Array.of(0xff, 0xff));
    expect(b.closed).toBe('not this game');
  });

  test('connections that say nothing are limited to 16, and time out; stray datagrams are counted', () => {
    let [open, dropped] = [0, 0];
    const events = { isAtTable: () => false, dropped: () => dropped++ };
    const pool = new ConnectionPool({}, { port: 7 }, { identity: identity(1), randomBytes }, events);
    const connect = () => (open++, { unsentBytes: () => 0, write() {}, destroy: () => open-- });
    for (let count = 0; count < 100; count++) pool.accept(connect);
    expect([open, dropped]).toEqual([16, 84]);
    for (const bytes of fc.sample(fc.uint8Array({ maxLength: 1300, size: 'max' }), 200))
      pool.receiveDatagram(ADDRESS, bytes);
    expect(dropped).toBe(284);
    pool.update(4000);
    expect(open).toBe(0);
  });
});
