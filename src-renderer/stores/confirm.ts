import { defineStore } from 'pinia';
import { onScopeDispose, shallowRef } from 'vue';

export interface Question {
  heading: string;
  /** What will follow, a paragraph each. */
  consequences: string[];
  confirm: string;
  cancel: string;
}

interface Pending {
  /** Read at each redraw, since the table can change under an open question. */
  question: () => Question;
  answer: (confirmed: boolean) => void;
}

/** The one confirmation that is on the screen. */
export const useConfirmStore = defineStore('confirm', () => ({ pending: shallowRef<Pending | null>(null) }));

/** Returns a function that asks the player. Its question is cancelled if the component that asked goes away. */
export function useConfirm(): (question: () => Question) => Promise<boolean> {
  const store = useConfirmStore();
  let own: Pending | null = null;
  onScopeDispose(() => own?.answer(false));

  return (question) =>
    new Promise((resolve) => {
      store.pending?.answer(false);
      store.pending = own = {
        question,
        answer(confirmed) {
          store.pending = own = null;
          resolve(confirmed);
        },
      };
    });
}
