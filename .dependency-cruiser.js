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
      { path: '^(src-shared|src-renderer|src-main/session|src-main/derby|src-main/app)/' },
      { dependencyTypes: ['core'] },
    ),
    forbid('renderer-imports-only-shared', { path: '^src-renderer/' }, { path: '^src-main/' }),
    forbid('main-does-not-draw', { path: '^src-main/' }, { path: '^src-renderer/|node_modules/(vue|pinia|three)/' }),
    forbid('app-knows-no-shell', { path: '^src-main/app/' }, { path: '^src-main/shells/' }),
    forbid(
      'layers-know-no-app',
      { path: '^src-main/(derby|session|transport|steam|profile)/' },
      { path: '^src-main/(app|shells)/' },
    ),
    forbid(
      'session-knows-no-game',
      { path: '^src-main/session/' },
      { pathNot: '^(src-main/session/|src-main/transport/transport\\.ts|src-shared/core/)|node_modules/' },
    ),
    forbid('session-has-one-entry', { pathNot: '^src-main/session/' }, { path: '^src-main/session/(?!index\\.ts)' }),
    forbid('core-stands-alone', { path: '^src-shared/core/' }, { path: '^src-shared/(?!core/)' }),
    forbid('profile-stands-alone', { path: '^src-main/profile/' }, { path: '^src-main/(?!profile/)' }),
    forbid('transport-knows-only-steam', { path: '^src-main/transport/' }, { path: '^src-main/(?!transport/|steam/)' }),
    forbid(
      'steam-knows-only-the-transport-interface',
      { path: '^src-main/steam/' },
      { path: '^src-main/(?!steam/|transport/transport\\.ts)' },
    ),
    forbid('migrations-import-nothing', { path: '^src-shared/files/migrations\\.ts$' }, {}),
    forbid('steamworks-in-one-place', { pathNot: '^src-main/steam/' }, { path: 'steamworks\\.js' }),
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
