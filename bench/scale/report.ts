import { cpus, totalmem } from 'node:os';

export const hardware = `${cpus().length} cores (${cpus()[0].model}), ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}`;

export const quantile = (values, q) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(q * values.length))];

export async function timed(work) {
  const start = performance.now();
  const result = await work();
  return { ms: performance.now() - start, result };
}

/** A ratio or an equality: a miss makes the run exit non-zero. */
export function must(holds, claim) {
  console.log(`${holds ? 'ok  ' : 'MISS'} ${claim}`);
  if (!holds) process.exitCode = 1;
}

/** A time or a rate, which depends on the machine: a miss is only shown. */
export const guide = (holds, claim) => console.log(`${holds ? 'ok  ' : 'over'} ${claim}`);

export const fixed = (value, digits = 1) => value.toFixed(digits);
