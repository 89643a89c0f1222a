import type { Payload, Reply, RequestName } from '@shared/bridge/contract';
import { fail, ok, type Result } from '@shared/core/result';
import { type Message, message, type MessageCode } from '@shared/text/message';
import type { Derby, DerbyTable } from '../../derby/table';
import type { Command } from '../../session';
import type { Game } from '../game';

export type Handlers = {
  [Name in RequestName]: (payload: Payload<Name>) => Reply<Name> | Promise<Reply<Name>>;
};

/** Types one file's handlers from the contract. `create-app.ts` checks that the files together answer every request. */
export function defineHandlers<Some extends Partial<Handlers>>(make: (game: Game) => Some): (game: Game) => Some {
  return make;
}

/** The reply to a request that has nothing to return. */
export type Done = Result<undefined, Message>;

export function refuse(code: MessageCode): Done {
  return fail(message(code));
}

export function command(game: Game, ...commands: Command<Derby>[]): Done {
  game.session?.command(...commands);
  return ok();
}

export function asHost(game: Game, act: (table: DerbyTable) => Done): Done {
  const view = game.session?.view;
  if (!view?.table) return refuse('error.noSession');
  return view.status === 'hosting' ? act(view.table) : refuse('error.hostOnly');
}

/** A field that a payload sets to undefined is left as it is. */
export function withChanges<Value extends object>(current: Value, changes: Partial<Value>): Value {
  return {
    ...current,
    ...Object.fromEntries(Object.entries<unknown>(changes).filter(([, value]) => value !== undefined)),
  };
}
