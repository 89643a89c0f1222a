import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BLUEPRINTS } from '@shared/game/content/parks';
import { OBJECT_KINDS } from '@shared/parks/blueprint';
import { packPark } from '@shared/parks/packed';
import { writeParkFile } from '@shared/parks/park-file';
import { SharedScene } from '@shared/parks/shared-scene';
import { say } from '@shared/text/say';
import { expectInStep } from '../support/agreement';
import { fullestPark } from '../support/parks';
import { BACKENDS, shortDerby, World } from '../support/world';

const MINE = { id: 'mine', edited: '2020-01-01T00:00:00Z', ...BLUEPRINTS.mesa, name: '../../Mine <b>' };
const thing = (kind, more = {}) => ({ kind, x: 0, y: 500, turnDeg: 0, radiusFt: 20, ...more });
const parkFiles = (machine) => [...machine.disk.files.keys()].filter((name) => name.includes('park'));

/** Opens the editor as the page does. */
async function edit(machine, park = MINE) {
  await machine.do('openEditor', { park });
  return new SharedScene(machine.state.draft.park, (edits) => void machine.do('editPark', { edits }));
}

const allSee = (machines, scene) => () =>
  machines.every((machine) => JSON.stringify(machine.table?.handmade) === JSON.stringify(scene.snapshot));

function spawnBarge(scene) {
  scene.batch(() => {
    const parent = scene.spawn(thing('barge'));
    for (const x of [-8, 8]) scene.spawn(thing('crate', { parent, x, y: 0 }));
  });
}

describe.each(BACKENDS)('a shared scene on %s', (backend) => {
  test('a prefab is one message and appears whole; someone who joins mid-edit misses nothing', async () => {
    const world = new World(backend);
    const [host, guest] = await world.lobby('HA');
    const scene = await edit(host);
    await world.until(() => guest.table.editing && allSee([guest], scene)());
    const sent = [];
    host.onSend = ({ message }) => void (['document', 'edits'].includes(message?.type) && sent.push(message.type));
    spawnBarge(scene);
    await world.run(2000);
    expect(sent).toEqual(['edits']);
    expect(new Set(guest.states.flatMap(({ table }) => table?.handmade?.objects.length ?? []))).toEqual(
      new Set([10, 13]),
    );

    const late = await world.add('B');
    await late.do('join', { code: host.table.code });
    for (let x = 0; x < 60; x++) await Promise.all([scene.change(1, { x }), world.run(25)]);
    await world.until(allSee([guest, late], scene), 100);
    expect(sent.filter((type) => type === 'document')).toHaveLength(1);
    const loading = host.states.flatMap(({ table }) => table?.seats[2]?.loading ?? []);
    expect([loading[0], loading.at(-1)]).toEqual([true, false]);
  });

  test('a guest whose link lost an edit catches up, and a new host keeps the furthest scene', async () => {
    const world = new World(backend);
    const [host, a, b] = await world.lobby('HAB');
    const scene = await edit(host);
    await world.run(500);
    host.onSend = ({ message }) => message?.type !== 'edits';
    spawnBarge(scene);
    await world.until(allSee([a, b], scene), 1500);
    host.onSend = ({ message }, to) => !(to === a.id && ['document', 'edits'].includes(message?.type));
    scene.destroy(1);
    await world.until(allSee([b], scene));
    host.crash();
    await world.until(() => a.status === 'hosting' && b.status === 'joined' && b.table.host === a.id);
    expect([a.table.handmade, a.table.editing, b.table.editing]).toEqual([scene.snapshot, false, false]);

    const next = await edit(a, a.table.handmade);
    spawnBarge(next);
    await world.until(allSee([b], next), 1000);
    expect([parkFiles(a), parkFiles(b)]).toEqual([['parks/park-1.park.json'], []]);
  });

  test('the fullest park reaches a late joiner, a watcher and a new host, who all stay in step', async () => {
    const world = new World(backend, { grainMs: 16 });
    const park = fullestPark();
    const [host, a] = await world.playing('HA', { handmade: park, difficulty: 'legend' });
    const [late, watcher] = [await world.add('B'), await world.add('W')];
    await world.join(late, host);
    await world.join(watcher, host, true);
    await world.until(() => late.frame > 0 && watcher.frame > 0);
    host.crash();
    await world.until(() => [a, late, watcher].every(({ table }) => table.host === a.id));
    await expectInStep(world, [a, late, watcher]);
    for (const { table } of [a, late, watcher]) {
      expect([table.handmade, table.run.terms.park]).toEqual([park, packPark(park)]);
    }
  });
});

describe('the host alone decides', () => {
  test('a guest can neither open the editor nor send edits', async () => {
    const world = new World('local');
    const [host, a, b] = await world.lobby('HAB');
    const scene = await edit(host);
    let nonce;
    host.onSend = (packet, to) => void (to === b.id && (nonce = packet.nonce));
    await world.run(500);
    const edits = [{ type: 'destroy', id: 1 }];
    expect(await a.try('openEditor', { park: MINE })).toMatch(/host/);
    expect(await a.try('editPark', { edits })).toBe('No park is open in the editor');
    for (const to of [host, b]) a.forge(to, { kind: 'toGuest', nonce, message: { type: 'edits', serial: 2, edits } });
    await world.run(500);
    expect([allSee([host, a, b], scene)(), host.state.dropped, b.state.dropped]).toEqual([true, 1, 1]);
  });

  test.each([
    ['a number out of range', [{ type: 'spawn', object: thing('tree', { id: 50, x: 1e9 }) }]],
    ['an orphan', [{ type: 'spawn', object: thing('tree', { id: 50, parent: 51 }) }]],
    [
      'too many objects',
      Array.from({ length: 195 }, (_, at) => ({ type: 'spawn', object: thing('tree', { id: 50 + at }) })),
    ],
  ])('and a guest drops %s even from the host', async (_, edits) => {
    const world = new World('local');
    const [host, guest] = await world.lobby('HA');
    const scene = await edit(host);
    let nonce;
    host.onSend = (packet) => void (nonce = packet.nonce);
    await world.run(500);
    host.forge(guest, { kind: 'toGuest', nonce, message: { type: 'edits', serial: 2, edits } });
    await world.run(500);
    expect([guest.table.handmade, guest.state.dropped]).toEqual([scene.snapshot, 1]);
    expect(await host.try('editPark', { edits })).not.toBeNull();
    expect(host.state.draft.park).toEqual(scene.snapshot);
  });
});

test('a scene that no survivor had received gives way to a built-in park', async () => {
  const world = new World('local');
  const [host, guest] = await world.lobby('HA');
  host.onSend = ({ message }) => message?.type !== 'document';
  await edit(host);
  await world.until(() => guest.table.settings.park === 'handmade');
  await host.do('leave');
  await world.until(() => guest.status === 'hosting');
  expect([guest.table.settings.park, guest.logged('The handmade park left with its host')]).toEqual(['sandlot', 1]);
});

test('a Full win on a handmade park unlocks nothing, and a guest may keep the park, once', async () => {
  const world = new World('local', { simulation: shortDerby(300) });
  const [host, guest] = await world.playing('HA', { handmade: MINE, innings: 5 });
  await world.until(() => guest.state.player.rewards);
  expect(guest.state.player).toMatchObject({
    rewards: { maps: [], batters: [], perks: [], bests: [] },
    career: { wins: [] },
  });
  for (const copy of [1, 2])
    expect(await guest.do('keepPark', { park: guest.table.handmade }), copy).toMatchObject({
      file: 'park-1.park.json',
    });
  expect([parkFiles(host), guest.disk.text('parks/park-1.park.json')]).toEqual([[], writeParkFile(MINE)]);
});

describe('a player’s own parks', () => {
  test('each edit is saved to the park’s own file, and a broken file is listed and left alone', async () => {
    const world = new World('local');
    const player = await world.add('P');
    player.disk.write('parks/Park-1.park.json', '{ "name": ');
    const scene = await edit(player);
    expect(parkFiles(player)).toHaveLength(1);
    spawnBarge(scene);
    player.crash();
    await player.start();
    const again = await edit(player, await player.do('readPark', { file: 'park-2.park.json' }));
    again.changeGround({ name: 'Renamed' });
    const [mine, broken] = await player.do('listParks');
    expect(mine).toMatchObject({ file: 'park-2.park.json', park: { name: 'Renamed', objects: { length: 13 } } });
    expect([say(broken.problem), player.disk.text('parks/Park-1.park.json')]).toEqual([
      'Park-1.park.json is not a usable park: line 1, column 11: a value is missing',
      '{ "name": ',
    ]);
  });

  test('nothing outside the parks can be read or deleted, and a full disk loses no edit', async () => {
    const world = new World('local');
    const player = await world.add('P');
    for (const request of ['readPark', 'deletePark', 'restorePark'])
      expect(await player.try(request, { file: '../save.json' })).toBe('That park is no longer in your parks');
    const scene = await edit(player);
    player.disk.full = true;
    spawnBarge(scene);
    await world.run(10);
    expect([player.state.draft, player.logged('no space left')]).toEqual([
      { park: scene.snapshot, file: 'park-1.park.json', unsaved: true },
      1,
    ]);
  });

  test('a fault in a folder is refused in words, whichever request meets it', async () => {
    const player = await new World('local').add('P');
    const park = fullestPark();
    const { file } = await player.do('keepPark', { park });
    const broken = () => {
      throw new Error('permission denied');
    };
    player.disk.rename = broken;
    expect(await player.try('deletePark', { file })).toBe('Could not use the folder /profile/parks: permission denied');
    player.disk.list = broken;
    const requests = { listParks: {}, readPark: { file }, keepPark: { park }, deletePark: { file }, listReplays: {} };
    for (const [name, payload] of Object.entries(requests))
      expect(await player.try(name, payload), name).toContain('permission denied');
    expect(await player.try('openEditor', { park })).toBeNull();
  });
});

describe('whatever the host does', () => {
  const pick = fc.nat(30);
  const spot = fc.record({
    x: fc.double({ min: -300, max: 300, noNaN: true }),
    turnDeg: fc.integer({ min: -180, max: 180 }),
  });
  const { action } = fc.letrec((tie) => ({
    action: fc.oneof(
      { maxDepth: 3 },
      fc.record({
        type: fc.constant('spawn'),
        kind: fc.constantFrom(...OBJECT_KINDS),
        parent: fc.option(pick, { freq: 2 }),
        spot,
      }),
      fc.record({ type: fc.constantFrom('change', 'destroy', 'wind', 'undo', 'throw'), pick, spot }),
      fc.record({ type: fc.constantFrom('batch', 'suppress'), inside: fc.array(tie('action'), { maxLength: 4 }) }),
    ),
  }));
  const event = fc.record({
    action,
    then: fc.constantFrom('nothing', 'nothing', 'wait', 'wait', 'join', 'loseOne'),
  });

  function act(scene, history, step) {
    const objects = [...scene.snapshot.objects, ...scene.locals];
    const idAt = (index) => objects[index % objects.length]?.id;
    if (step.inside) scene[step.type](() => step.inside.forEach((inner) => act(scene, history, inner)));
    else if (step.type === 'spawn')
      scene.spawn(thing(step.kind, { ...step.spot, parent: step.parent === null ? undefined : idAt(step.parent) }));
    else if (step.type === 'change') scene.change(idAt(step.pick), step.spot);
    else if (step.type === 'destroy') scene.destroy(idAt(step.pick));
    else if (step.type === 'wind') scene.changeGround({ gustsMph: step.pick % 2 ? [0, step.pick] : undefined });
    else if (step.type === 'undo') scene.become(history[step.pick % history.length]);
    else throw new Error('The editor’s own code threw');
  }

  test('every guest’s scene equals the host’s shared scene, and was always one that the host had', async () => {
    let edited = 0;
    const story = fc.asyncProperty(
      fc.constantFrom(...BACKENDS),
      fc.array(event, { minLength: 15, maxLength: 40 }),
      async (backend, events) => {
        const world = new World(backend, { grainMs: 16 });
        world.wires.weather = { latencyMs: 40, jitterMs: 30, loss: 0.03, duplication: 0.03 };
        const [host, ...guests] = await world.lobby('HA');
        const scene = await edit(host);
        const history = [scene.snapshot];
        host.app.subscribe(({ state }) => state?.draft && history.push(state.draft.park));
        let toLose = 0;
        host.onSend = ({ message }) => !(['document', 'edits'].includes(message?.type) && toLose > 0 && toLose--);
        for (const { action: step, then } of events) {
          try {
            act(scene, history, step);
          } catch {
            // Misuse throws. What matters is that it leaves everyone with the same scene.
          }
          if (then === 'loseOne') toLose = 1;
          if (then === 'join' && guests.length < 5) {
            guests.push(await world.add(`G${guests.length}`));
            await guests.at(-1).do('join', { code: host.table.code, watch: guests.length > 3 });
          }
          if (then !== 'nothing') await world.run(60);
        }
        await world.until(allSee([host, ...guests], scene));
        const had = new Set(history.map((park) => JSON.stringify(park)));
        const seen = guests.flatMap(({ states }) => states.flatMap(({ table }) => table?.handmade ?? []));
        expect(seen.filter((park) => !had.has(JSON.stringify(park)))).toEqual([]);
        edited += had.size - 1;
      },
    );
    await fc.assert(story, { numRuns: 20 });
    expect(edited).toBeGreaterThan(100);
  });
});
