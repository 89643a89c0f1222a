import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ok, type Result } from '@shared/core/result';
import { type Message, message } from '@shared/text/message';
import { type Fault, fault } from './finding';

const BUILDS = ['win32 x64', 'linux x64', 'darwin x64', 'darwin arm64'];
const NEEDED_GLIBC = '2.34';

export interface Platform {
  platform: string;
  arch: string;
  /** `none` off Linux, and on a Linux with another C library. */
  glibc: string;
  hasVcRuntime: boolean;
}

export function thisPlatform(): Platform {
  const { platform, arch, env, execPath } = process;
  // The report would otherwise look up the name of every open socket.
  Object.assign(process.report, { excludeNetwork: true });
  const { header } = process.report.getReport() as { header: { glibcVersionRuntime?: string } };
  const folders = [dirname(execPath), join(env.SystemRoot ?? '', 'System32'), ...(env.PATH ?? '').split(';')];
  const hasVcRuntime = platform === 'win32' && folders.some((folder) => existsSync(join(folder, 'VCRUNTIME140.dll')));
  return { platform, arch, glibc: header.glibcVersionRuntime ?? 'none', hasVcRuntime };
}

export function checkPlatform({ platform, arch, glibc, hasVcRuntime }: Platform): Result<Message, Fault> {
  const values = { platform, arch, glibc, needed: NEEDED_GLIBC };
  if (!BUILDS.includes(`${platform} ${arch}`)) return fault('doctor.badPlatform', 'doctor.badPlatform.mend', values);
  const recent = glibc !== 'none' && glibc.localeCompare(NEEDED_GLIBC, 'en', { numeric: true }) >= 0;
  if (platform === 'linux' && !recent) return fault('doctor.oldGlibc', 'doctor.oldGlibc.mend', values);
  if (platform === 'win32' && !hasVcRuntime) return fault('doctor.noRuntime', 'doctor.noRuntime.mend');
  return ok(message('doctor.platform', values));
}
