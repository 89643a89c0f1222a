import { onScopeDispose } from 'vue';

/** Calls `act` once for each press of Esc that no control has used for itself. */
export function useEscape(act: () => unknown): void {
  function onKey(event: KeyboardEvent): void {
    if (event.key === 'Escape' && !event.repeat && !event.isComposing && !event.defaultPrevented) act();
  }
  window.addEventListener('keydown', onKey);
  onScopeDispose(() => window.removeEventListener('keydown', onKey));
}
