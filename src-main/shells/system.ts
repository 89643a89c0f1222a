import { release } from 'node:os';

/** The platform and the shell, in a line that names neither the computer nor its user. */
export function describeSystem(): string {
  const { electron, node } = process.versions as Partial<NodeJS.ProcessVersions>;
  const shell = electron ? `Electron ${electron}` : 'browser shell';
  // The rest of a home-built kernel's release can be its builder's name.
  return `${process.platform} ${/^[\d.]*/.exec(release())?.[0] ?? ''} ${process.arch}, ${shell}, Node ${node ?? ''}`;
}
