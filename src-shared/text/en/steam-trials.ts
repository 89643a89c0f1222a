/** What the doctor and the self-test say of Steam's services. */
export const STEAM_TRIALS = {
  'doctor.language': 'Steam’s language for the game is {language}',
  'doctor.result.read': 'its result was read after {ms, number, integer} ms, with the addon’s callbacks held',
  'doctor.result.unread': 'its result could not be read, or was the wrong one',
  'doctor.result.unanswered': 'there was no answer in {seconds, number} s',
  'doctor.workshop':
    'Workshop: {total, plural, one {# park is} other {# parks are}} listed, and this account has {subscribed, plural, one {# subscription} other {# subscriptions}}',
  'doctor.workshop.odd': 'The Workshop cannot be browsed: {text}',
  'doctor.flat.filtered':
    '{hasFilter, select, true {Steam has a filter} other {Steam has no filter for this language}}, and harmless text came back {intact, select, true {whole} other {changed}}',
};
