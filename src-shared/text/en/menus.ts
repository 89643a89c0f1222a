/** The title, the lobby, the results and the cards around a run. */
export const MENUS = {
  'batter.rook': 'Rook',
  'batter.tank': 'Tank',
  'batter.zip': 'Zip',
  'difficulty.rookie': 'Rookie',
  'difficulty.pro': 'Pro',
  'difficulty.legend': 'Legend',
} as const;
