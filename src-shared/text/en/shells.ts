/** What a shell says when the page cannot. */
export const SHELLS = {
  'fatal.logged': 'Moonshot Derby had to stop: {detail}\nIf you report this, please include the log at {path}',
  'fatal.unlogged': 'Moonshot Derby had to stop: {detail}\nNo log could be written.',
  'fatal.pageKeepsStopping': 'The game’s page keeps stopping ({reason})',
  'fatal.pageNotLoaded': 'The game’s page could not be loaded ({detail})',
  'fatal.badRelease': '{path} is damaged, so verify the game’s files in Steam ({detail})',
  'shell.overlayPaused':
    'The game stopped soon after a start with Steam’s overlay, so the overlay is off for {days} days. To try it sooner, delete {path}',
  'shell.relaunching': 'Starting again through Steam, which must be installed',
};
