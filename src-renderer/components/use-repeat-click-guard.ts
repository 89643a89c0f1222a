import { onScopeDispose } from 'vue';

/**
 * A button often gives way to another in the same spot: JOIN to LEAVE LOBBY, or one player's Remove to the next's.
 * The later clicks of a burst count only on the button that took the first.
 */
export function useRepeatClickGuard(): void {
  let first: Element | null = null;
  function onClick(event: MouseEvent): void {
    const button = event.target instanceof Element ? event.target.closest('button') : null;
    if (event.detail === 1) first = button;
    if (event.detail <= 1 || button === null || button === first) return;
    event.preventDefault();
    event.stopPropagation();
  }
  window.addEventListener('click', onClick, true);
  onScopeDispose(() => window.removeEventListener('click', onClick, true));
}
