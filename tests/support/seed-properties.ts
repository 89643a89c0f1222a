import fc from 'fast-check';

// Property tests are the same on every machine. PROPERTY_SEED tries another corner.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 480), numRuns: 300 });
