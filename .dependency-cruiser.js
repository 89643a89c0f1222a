const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('everything-resolves', {}, { couldNotResolve: true }),
    forbid('game-ships-no-tools', { path: '^src-' }, { path: '^(tools|tests)/' }),
    forbid('shared-stands-alone', { path: '^src-shared/' }, { path: '^src-(main|renderer)/' }),
    forbid('shared-has-no-framework', { path: '^src-shared/' }, { path: 'node_modules/(vue|pinia|three|electron)/' }),
    forbid(
      'node-stays-out',
      { path: '^(src-shared|src-renderer|src-main/session|src-main/app)/' },
      { dependencyTypes: ['core'] },
    ),
    forbid('renderer-imports-only-shared', { path: '^src-renderer/' }, { path: '^src-main/' }),
    forbid('main-does-not-draw', { path: '^src-main/' }, { path: '^src-renderer/|node_modules/(vue|pinia|three)/' }),
    forbid('app-knows-no-shell', { path: '^src-main/app/' }, { path: '^src-main/shells/' }),
    forbid(
      'layers-know-no-app',
      { path: '^src-main/(session|transport|profile)/' },
      { path: '^src-main/(app|shells)/' },
    ),
    forbid(
      'session-knows-only-the-transport-interface',
      { path: '^src-main/session/' },
      { path: '^src-main/(profile/|transport/(?!transport\\.ts))' },
    ),
    forbid(
      'session-does-not-know-the-rules',
      { path: '^src-main/session/' },
      { path: '^src-shared/game/(?!input\\.ts|terms\\.ts)' },
    ),
    forbid(
      'transport-and-profile-stand-alone',
      { path: '^src-main/(transport|profile)/' },
      { path: '^src-main/', pathNot: '^src-main/$1/' },
    ),
    forbid('migrations-import-nothing', { path: '^src-shared/files/migrations\\.ts$' }, {}),
    forbid('steamworks-in-one-place', { pathNot: '^src-main/transport/steam/' }, { path: 'steamworks\\.js' }),
    forbid('electron-in-one-place', { pathNot: '^src-main/shells/' }, { path: 'node_modules/electron/' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.ts$' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
  },
};
