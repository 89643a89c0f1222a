import { createPinia, setActivePinia } from 'pinia';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { effectScope, nextTick, ref, shallowRef } from 'vue';
import type { Bridge } from '@shared/bridge/contract';
import type { Friend } from '@shared/bridge/friends';
import type { AppState } from '@shared/bridge/view';
import { fail, ok } from '@shared/core/result';
import { message } from '@shared/text/message';
import { pageOf, searchFriends, tablesOf } from '../components/friends/friend-lists';
import { REFRESH_MS, useFriends } from '../components/friends/use-friends';
import { useStableOrder } from '../components/friends/use-stable-order';
import { PRESS_GUARD_MS, usePressGuard } from '../components/use-press-guard';
import { useAppStore } from './app';
import { MAX_CACHED_AVATARS, useAvatarStore } from './avatars';
import { RESEND_AFTER_MS, useInviteStore } from './invites';

const AVATAR = { width: 1, height: 1, rgba: 'AAAAAA==' };
const STEAM = { online: true, overlay: false, friends: true };
const friend = (name: string, code: string | null = null): Friend => ({ id: name, name, state: 'online', code });

/** Returns the mock that answers the page's requests, and a way to change the app's state. */
async function loadPage(answer: unknown) {
  setActivePinia(createPinia());
  const app = useAppStore();
  const request = vi.fn().mockResolvedValue(ok({ steam: STEAM, table: { code: 'A', seats: [], watchers: [] } }));
  await app.attach({ request, subscribe: () => () => undefined } as Bridge);
  request.mockReset().mockResolvedValue(answer);
  const change = async (part: object) => {
    app.state = { ...app.state, ...part } as AppState;
    await vi.advanceTimersByTimeAsync(0);
  };
  return { request, change };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('avatars', () => {
  it('are asked for once however often they show, and again until Steam has them', async () => {
    const { request } = await loadPage(ok(AVATAR));
    request.mockResolvedValueOnce(ok(null)).mockResolvedValueOnce(fail(message('notice.closed')));
    const avatars = useAvatarStore();
    const hideFirst = avatars.subscribe('ann');
    avatars.subscribe('ann');
    hideFirst();
    await vi.runAllTimersAsync();
    expect(avatars.cache.get('ann')).toEqual(AVATAR);
    expect(request).toHaveBeenCalledTimes(3);
  });

  it('that never come are asked for ever less often, and not once hidden', async () => {
    const { request } = await loadPage(ok(null));
    const hide = useAvatarStore().subscribe('ann');
    await vi.advanceTimersByTimeAsync(60_000);
    expect(request).toHaveBeenCalledTimes(8);
    hide();
    useAvatarStore().subscribe('bob')();
    await vi.advanceTimersByTimeAsync(60_000);
    expect(request).toHaveBeenCalledTimes(9);
  });

  it('are kept up to a limit, which drops none that is showing', async () => {
    await loadPage(ok(AVATAR));
    const avatars = useAvatarStore();
    avatars.subscribe('seated');
    for (let index = 0; index < 1000; index++) avatars.subscribe(String(index))();
    await vi.runAllTimersAsync();
    expect(avatars.cache.size).toBe(MAX_CACHED_AVATARS);
    expect(['seated', '0', '999'].map((id) => avatars.cache.has(id))).toEqual([true, false, true]);
  });
});

describe('an invite', () => {
  it('is sent once, can be sent again after a while, and is forgotten at another table', async () => {
    const { request, change } = await loadPage(ok());
    const invites = useInviteStore();
    await Promise.all([invites.send('ann'), invites.send('ann')]);
    expect([invites.statusOf('ann'), request.mock.calls]).toEqual(['sent', [['invite', { id: 'ann' }]]]);
    await vi.advanceTimersByTimeAsync(RESEND_AFTER_MS);
    expect(invites.statusOf('ann')).toBe('expired');
    await invites.send('ann');
    expect(request).toHaveBeenCalledTimes(2);
    await change({ table: { code: 'B', seats: [], watchers: [{ id: 'bob' }] } });
    expect(['ann', 'bob'].map(invites.statusOf)).toEqual(['none', 'here']);
  });

  it('that is refused does not show as sent', async () => {
    const refusal = fail(message('steam.offline'));
    await loadPage(refusal);
    expect(await useInviteStore().send('ann')).toEqual(refusal);
    expect(useInviteStore().statusOf('ann')).toBe('none');
  });
});

describe('the friends list', () => {
  it('is read again and again while it shows and Steam is online', async () => {
    const { request, change } = await loadPage(ok([friend('Ann')]));
    const scope = effectScope();
    const { friends, offline } = scope.run(useFriends);
    await vi.advanceTimersByTimeAsync(REFRESH_MS * 2);
    expect([friends.value, request.mock.calls.length]).toEqual([[friend('Ann')], 3]);
    await change({ steam: { ...STEAM, online: false } });
    await vi.advanceTimersByTimeAsync(REFRESH_MS * 2);
    expect([friends.value, offline.value, request.mock.calls.length]).toEqual([null, true, 3]);
    await change({ steam: STEAM });
    scope.stop();
    await vi.advanceTimersByTimeAsync(REFRESH_MS * 2);
    expect(request).toHaveBeenCalledTimes(4);
  });

  it('keeps each row’s place while held, and then catches up', () => {
    const [fresh, held] = [shallowRef([friend('Ann'), friend('Bob'), friend('Cy')]), ref(true)];
    const rows = useStableOrder(fresh, held, (row) => ({ ...row, name: 'gone' }));
    expect(rows.value).toEqual(fresh.value);
    fresh.value = [friend('Dee'), friend('Cy', 'A'), friend('Ann')];
    expect(rows.value).toEqual([friend('Ann'), { ...friend('Bob'), name: 'gone' }, friend('Cy', 'A')]);
    held.value = false;
    expect(rows.value).toEqual(fresh.value);
  });

  it('is searched without regard to case or accents, and the text is no pattern', () => {
    const friends = [friend('Zoë'), friend('ZOE.b'), friend('Ann')];
    expect(searchFriends(friends, ' zoe')).toEqual(friends.slice(0, 2));
    expect(searchFriends(friends, '.')).toEqual([friends[1]]);
  });

  it('gives one row for each table, and the last page for one past the end', () => {
    const tables = tablesOf([friend('Ann', 'A'), friend('Bob'), friend('Cy', 'B'), friend('Dee', 'A')]);
    expect(tables.map(({ id, friend, others }) => [id, friend.name, others].join())).toEqual(['A,Ann,1', 'B,Cy,0']);
    expect([0, 1, 7].map((page) => pageOf([1, 2, 3], page, 2))).toEqual([[1, 2], [3], [3]]);
  });
});

it('a knock’s buttons take no press just after they appear or move', async () => {
  const layout = ref('ann');
  const guarded = usePressGuard(() => layout.value);
  expect(guarded.value).toBe(true);
  vi.advanceTimersByTime(PRESS_GUARD_MS);
  expect(guarded.value).toBe(false);
  layout.value = 'bob';
  await nextTick();
  expect(guarded.value).toBe(true);
});
