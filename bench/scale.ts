// npm run bench:scale [-- postgres embedded import export release]. It needs TEST_DATABASE_URL, ffmpeg, zip, unzip, ../shared and Linux.
import { onPostgres } from '../tests/support/backends.ts';
import { bulkActions } from './scale/bulk.ts';
import { deciding } from './scale/deciding.ts';
import { exporting } from './scale/exporting.ts';
import { importing } from './scale/importing.ts';
import { judge, measure, prepare } from './scale/reads.ts';
import { exportingRelease, releasing } from './scale/releasing.ts';
import { hardware } from './scale/report.ts';
import { seed } from './scale/seed.ts';
import { newSite } from './scale/site.ts';

const parts =
  process.argv.length > 2 ? process.argv.slice(2) : ['postgres', 'embedded', 'import', 'export', 'release'];
if (!onPostgres) {
  console.error('Set TEST_DATABASE_URL to a PostgreSQL server, or run this under .ci/with-services.');
  process.exit(1);
}
console.log(hardware);

async function seeded(name, count, embedded) {
  console.log(`Seeding ${count} submissions (${name}) ...`);
  const site = await newSite(embedded);
  await site.open((ctx) => seed(ctx, count));
  return { name, site, ...(await prepare(site, count)) };
}

const serving = ([first, ...rest], running = []) =>
  first ? first.site.serve(({ url }) => serving(rest, [...running, { ...first, url }])) : measure(running);

const sets = [];
try {
  if (parts.includes('postgres'))
    sets.push(await seeded('small', 100_000, false), await seeded('large', 1_000_000, false));
  if (parts.includes('embedded')) sets.push(await seeded('embedded', 200_000, true));
  if (sets.length) {
    await serving(sets);
    judge(Object.fromEntries(sets.map(({ name, questions }) => [name, questions])));
  }
  for (const { name, site } of sets) if (name === 'large') await deciding(site);
  for (const { name, site } of sets) if (name !== 'small') await bulkActions(name, site);
} finally {
  for (const { site } of sets) await site.remove();
}
if (parts.includes('import')) for (const embedded of [false, true]) await importing(embedded);
if (parts.includes('export')) await exporting(false);
if (parts.includes('release')) {
  await releasing(1_000_000, false);
  await releasing(50_000, true);
  await exportingRelease();
}
