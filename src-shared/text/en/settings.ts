/** The settings card. */
export const SETTINGS = {
  'settings.heading': 'SETTINGS',
  'settings.sections': 'Kinds of setting',
  'settings.sound': 'SOUND',
  'settings.display': 'DISPLAY',
  'settings.assists': 'ASSISTS',
  'settings.controls': 'CONTROLS',
  'settings.help': 'HELP',
  'settings.close': 'DONE',
  'settings.on': 'ON',
  'settings.off': 'OFF',
  'settings.percent': '{value, number, percent}',
  'settings.ms': '{value, number} ms',

  'settings.volume.master': 'Master volume',
  'settings.volume.music': 'Music',
  'settings.volume.effects': 'Bat and effects',
  'settings.volume.crowd': 'Crowd',
  'settings.volume.organ': 'Organ',
  'settings.rumble': 'Rumble',
  'settings.rumble.hint': 'A pad shakes when you hit the ball.',

  'settings.language': 'Language',
  'settings.language.auto': 'Automatic',
  'settings.language.noun': 'language',
  'settings.fullScreen': 'Full screen',
  'settings.quality': 'Quality',
  'settings.quality.auto': 'Auto',
  'settings.quality.low': 'Low',
  'settings.quality.medium': 'Medium',
  'settings.quality.high': 'High',
  'settings.textSize': 'Text size',
  'settings.textSize.normal': '100%',
  'settings.textSize.large': '115%',
  'settings.textSize.largest': '130%',
  'settings.motion': 'Motion',
  'settings.motion.system': 'As the system',
  'settings.motion.full': 'Full',
  'settings.motion.reduced': 'Reduced',
  'settings.reducedFlashes': 'Reduced flashes',
  'settings.reducedFlashes.hint': 'Softer fireworks, and nothing blinks.',

  'settings.level': 'Your timing',
  'settings.level.hint': 'In Routes, whatever the table plays. Harder pays more.',
  'settings.level.table': 'Table’s',
  'advice.label': 'A suggestion',
  'advice.easier': 'Tight timing? {level} timing is wider, and only for you.',
  'advice.harder': 'You rarely miss. On {level} timing, each of your touches pays ×{pay, number}.',
  'advice.accept': 'TRY IT',
  'advice.accepted': 'Your timing is now {level}. SETTINGS changes it back.',

  'settings.wideWindows': 'Wider timing',
  'settings.wideWindows.hint': 'Every timing window is 50% wider.',
  'settings.autoRun': 'Auto-run',
  'settings.autoRun.hint': 'In the field, you run to the ring by yourself.',
  'settings.noDraftTimer': 'No draft timer',
  'settings.noDraftTimer.hint': 'Take as long as you like over a perk.',
  'settings.assistsHint': 'Assists work on any difficulty, and you still unlock everything.',
  'settings.latency': 'Latency offset',
  'settings.latency.hint': 'Raise it if you swing late. The batting cage can measure it.',

  'settings.report': 'Diagnostic report',
  'settings.report.hint': 'Paste it into a bug report.',
  'settings.report.copy': 'COPY REPORT',
  'settings.report.copied': 'COPIED',
  'settings.report.privacy':
    'It lists versions, hardware, settings and the recent net log. Names, codes, ids, addresses and folders are left out.',
  'report.text': `Moonshot Derby {version}, protocol {protocol}
System: {system}
Page: {browser}
Window: {window}
GPU: {gpu}
Quality tier: {tier}
Steam: {steam}
Pads in the page: {webPads}
Pads through Steam Input: {steamPads}
Session: {backend}, {status}, {seats} seated, {watchers} watching, pings in ms [{pings}]
Counts: {dropped} dropped, {desyncs} desyncs
Settings: {settings}
Net log, oldest first:`,
  'report.steam':
    'running, app {appId, number, ::group-off}, {mode, select, deck {on a Deck} bigPicture {in Big Picture} other {on the desktop}}',
  'report.pad': '{model} ({mapping, select, standard {standard layout} other {unknown layout}})',
  'report.none': 'none',
} as const;
