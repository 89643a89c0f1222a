import type { AppState } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import { useAppStore } from '../stores/app';
import { type Question, useConfirm } from '../stores/confirm';
import { useScreenStore } from '../stores/screen';
import { effectOnOthers, hasCompany, hasRunToKeep } from './leave-words';

interface Leaving {
  /** For a control that does not say that it leaves the table, such as Esc or STEAM. It asks if anyone else is there. */
  confirmLeaving: () => Promise<boolean>;
  /** For a button that says so. It asks only a host, whose going touches the others. Any run is kept. */
  leave: () => Promise<void>;
  /** Always asks. It ends the run being played, or outside a session the saved one. */
  giveUp: () => Promise<void>;
}

function leaveQuestion(state: AppState): Question {
  const keeps = hasRunToKeep(state);
  return {
    heading: t('leave.heading'),
    consequences: [...effectOnOthers(state), ...(keeps ? [t('leave.runKept')] : [])],
    confirm: t(keeps ? 'pause.saveAndQuit' : 'menu.leave'),
    cancel: t('pause.stay'),
  };
}

function giveUpQuestion(state: AppState): Question {
  return {
    heading: t('giveUp.heading'),
    consequences: [t('giveUp.pays', { tickets: state.giveUpTickets }), t('giveUp.final'), ...effectOnOthers(state)],
    confirm: t('giveUp.button'),
    cancel: t('giveUp.keep'),
  };
}

/** The ways out of a table or a run, each with the question that it needs. */
export function useLeaving(state: () => AppState): Leaving {
  const [app, screens, confirm] = [useAppStore(), useScreenStore(), useConfirm()];

  async function confirmLeaving(): Promise<boolean> {
    return !hasCompany(state().table) || confirm(() => leaveQuestion(state()));
  }

  return {
    confirmLeaving,
    async leave() {
      if (state().table?.host !== state().me || (await confirmLeaving())) await screens.leaveToTitle();
    },
    async giveUp() {
      if (!(await confirm(() => giveUpQuestion(state())))) return;
      await (state().table ? screens.giveUpToTitle() : app.request('giveUpSavedRun', {}));
    },
  };
}
