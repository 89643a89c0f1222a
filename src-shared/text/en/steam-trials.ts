/** What the doctor and the self-test say of Steam's services. */
export const STEAM_TRIALS = {
  'doctor.language': 'Steam’s language for the game is {language}',
  'doctor.flat.filtered':
    '{hasFilter, select, true {Steam has a filter} other {Steam has no filter for this language}}, and harmless text came back {intact, select, true {whole} other {changed}}',
};
