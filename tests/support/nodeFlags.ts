/**
 * The environment for tests that start the built command many times. V8 then leaves PGlite's WebAssembly
 * unoptimised, since optimising it takes more CPU time than a process that lives for seconds wins back.
 * Benchmarks and most soak tests do without this, and run the command as a user would.
 */
export const shortLivedProcess = { TEST_NODE_FLAGS: '--liftoff-only' };
