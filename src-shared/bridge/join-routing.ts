import type { Bridge } from './contract';
import type { AppState } from './view';

export type JoinAnswer = 'join' | 'offer' | 'dismiss';

/**
 * What to do about a Steam join request. An idle player goes straight there. One who is in a session, which includes
 * any run, or in the park editor, is never moved without being asked. Returns null when there is nothing to answer.
 */
export function routeJoinRequest({ joinRequest, status, draft }: AppState): JoinAnswer | null {
  if (!joinRequest || joinRequest.offered) return null;
  if (joinRequest.ownLobby) return 'dismiss';
  return status === 'offline' && !draft ? 'join' : 'offer';
}

/** Makes the function that a front end calls with each new state. It answers each request once. */
export function createJoinRouter(bridge: Bridge, openLobby: () => void): (state: AppState) => void {
  let answeredSerial = 0;
  return (state) => {
    const answer = routeJoinRequest(state);
    if (!answer || !state.joinRequest || state.joinRequest.serial === answeredSerial) return;
    answeredSerial = state.joinRequest.serial;
    if (answer === 'join') openLobby();
    void bridge.request('answerJoinRequest', { serial: answeredSerial, answer });
  };
}
