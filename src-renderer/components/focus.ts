import type { Directive } from 'vue';

/** Gives the keyboard somewhere to start when the control that it was on has gone. It never takes the focus away. */
export const vFocus: Directive<HTMLElement> = {
  mounted(element) {
    if (document.activeElement === document.body) element.focus({ preventScroll: true });
  },
};
