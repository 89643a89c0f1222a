// The Rust crates that are compiled into steamworks.js 0.4.0's addons, which ship no list of them. A version is given where
// the binaries name one; the rest come from their symbols and the project's Cargo.lock. Build-time crates are left out.

export type CrateLicence = 'Apache-2.0' | 'MIT' | 'ISC';

/** Where a crate offers a choice of licences, it is passed on under the one here. Apache-2.0 needs no copyright line. */
export const ADDON_CRATES: { crates: string[]; licence: CrateLicence; holders: string[] }[] = [
  {
    licence: 'Apache-2.0',
    holders: [],
    crates: [
      'the Rust standard library 1.80',
      'addr2line 0.22.0',
      'adler',
      'bitflags',
      'cfg-if',
      'gimli 0.29.0',
      'hashbrown 0.14.5',
      'itoa',
      'lazy_static 1.5.0',
      'libc',
      'miniz_oxide 0.7.3',
      'num_cpus',
      'object 0.36.0',
      'once_cell 1.19.0',
      'pin-project-lite',
      'rustc-demangle 0.1.24',
      'ryu',
      'serde',
      'serde_json 1.0.122',
      'steamworks fbb7963',
      'steamworks-sys fbb7963',
      'thiserror',
    ],
  },
  { licence: 'MIT', holders: ['2020 LongYinan', '2018 GitHub'], crates: ['napi 2.16.8', 'napi-sys 2.4.0'] },
  { licence: 'MIT', holders: ['Tokio Contributors'], crates: ['tokio 1.39.2'] },
  { licence: 'MIT', holders: ['2015 Andrew Gallant'], crates: ['memchr'] },
  { licence: 'ISC', holders: ['2015 Simonas Kazlauskas'], crates: ['libloading'] },
];
