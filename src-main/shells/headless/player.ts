import type { Writable } from 'node:stream';
import type { BridgeEvent } from '@shared/bridge/contract';
import type { Friend } from '@shared/bridge/friends';
import { createJoinRouter } from '@shared/bridge/join-routing';
import type { AppState, RenderState } from '@shared/bridge/view';
import type { WorkshopView } from '@shared/bridge/workshop';
import type { App } from '../../app/app';
import { type Command, parseCommand } from './commands';
import { readLines } from './lines';
import { createPrinter } from './printer';
import { makeReport } from './report';

export interface HeadlessPlayer {
  /** Settles at `quit` or the end of the input. */
  play: (input: AsyncIterable<Uint8Array>, lobby: string | null) => Promise<void>;
  /** Leaves properly, and prints the last state. */
  close: () => Promise<void>;
}

export function createHeadlessPlayer(app: App, output: Writable): HeadlessPlayer {
  let state: AppState | null = null;
  let renderStates: RenderState[] = [];
  let friends: Friend[] | null = null;
  let workshop: WorkshopView | null = null;
  let closing = false;
  const printer = createPrinter(output, () => state && makeReport(state, renderStates, friends, workshop));
  // There is no screen to open.
  const routeJoinRequest = createJoinRouter(app, () => undefined);

  function onEvent(event: BridgeEvent): void {
    const runId = state?.table?.run?.id;
    if (event.type === 'renderState') {
      // The next run's first render state may come before its state, so the current run's last one is kept beside it.
      const kept = renderStates.filter(
        (renderState) => renderState.runId === runId && runId !== event.renderState.runId,
      );
      renderStates = [...kept, event.renderState];
    } else if (event.type === 'state') {
      state = event.state;
      // Another table may use this run's id again.
      if (state.table?.run?.id !== runId)
        renderStates = renderStates.filter((renderState) => renderState.runId !== runId);
      if (!closing) routeJoinRequest(state);
    }
    printer.changed();
  }

  async function begin(lobby: string | null): Promise<void> {
    await app.request('useBackend', { backend: 'local' });
    await app.request('autoplay', { on: true });
    app.subscribe(onEvent);
    const first = await app.request('getState', {});
    if (first.ok && !state) onEvent({ type: 'state', state: first.value });
    if (lobby !== null) app.connectLobby(lobby);
  }

  async function obey({ name, payload }: Command): Promise<void> {
    const reply = await app.handle(name, payload);
    if (!reply.ok) return printer.error(reply.error);
    if (name === 'listFriends') friends = reply.value as Friend[];
    else if (['browseWorkshop', 'getWorkshop', 'setSubscribed'].includes(name)) workshop = reply.value as WorkshopView;
    else return;
    printer.changed();
  }

  return {
    async play(input, lobby) {
      await begin(lobby);
      for await (const line of readLines(input)) {
        const command = line.ok ? parseCommand(line.value) : line;
        if (closing || (command.ok && command.value.name === 'quit')) return;
        await (command.ok ? obey(command.value) : printer.error(command.error));
      }
    },
    async close() {
      closing = true;
      await app.close();
      printer.finish();
    },
  };
}
