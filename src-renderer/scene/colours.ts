// The page's own colours (`styles/tokens.css`), for what is drawn on a canvas.

export const INK = '#14122b';
export const CHALK = '#fff6e5';
export const ACCENT = '#ffb02e';
export const GOLD = '#ffd23d';
export const WARNING = '#ff5a52';
