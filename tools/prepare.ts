// npm runs this when it packs the game or installs it from git, which need a build. It also runs it after installing the
// checkout's own dependencies, which does not: every script that uses the build makes it first.
import { realpathSync } from 'node:fs';
import { ROOT } from './paths';

const { npm_command: command, npm_config_local_prefix: prefix, npm_config_global: isGlobal } = process.env;
const inCheckout = prefix !== undefined && isGlobal !== 'true' && realpathSync(prefix) === realpathSync(ROOT);
if (!(inCheckout && (command === 'ci' || command === 'install'))) await import('./build');
