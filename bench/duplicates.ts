// Measures the duplicate search: `npx tsx bench/duplicates.ts [--recordings DIR] [--synthetic N] [--cache DIR]`.
import { execFile, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parseArgs, promisify } from 'node:util';
import { PGlite } from '@electric-sql/pglite';
import {
  createAudioPool,
  type Fingerprint,
  isSimilar,
  MAX_CLIPS_PER_KEY,
  rankCandidates,
} from '../server/audio/index.ts';
import { SOUND_SLUGS, synthesize } from '../server/demo/sounds.ts';

/** A file name and the ffmpeg options that make it. The times are no multiples of the analysis hop. */
const COPIES = {
  'mp3-64k.mp3': '-b:a 64k',
  'aac-64k.m4a': '-b:a 64k -aac_coder fast',
  'opus-32k.opus': '-b:a 32k -compression_level 3',
  'resampled-8k.wav': '-ar 8000',
  'quieter-20dB.wav': '-af volume=-20dB',
  'padded.wav': '-af adelay=737:all=1,apad=pad_dur=1',
  'cut-to-3s.wav': '-af atrim=0.613:3.613',
  'all-at-once.mp3': '-af atrim=0.205:3.7,volume=-12dB,adelay=411:all=1 -ar 22050 -b:a 48k',
};
/** The only categories that the fingerprint's constants were chosen on. */
const TUNED_ON = ['baby-cry', 'clock-tick', 'fire-crackling', 'rain', 'sea-waves'];
/** Two sources that share their audio, as the recordings' README says. */
const SAME_SOURCE: Record<string, string> = { '30322': '28314' };

const { values: options } = parseArgs({
  options: {
    recordings: { type: 'string', default: path.resolve(import.meta.dirname, '../../shared/recordings') },
    synthetic: { type: 'string', default: '20000' },
    cache: { type: 'string' },
  },
});
if (spawnSync('ffmpeg', ['-version']).error || !existsSync(options.recordings)) {
  console.error(
    `This benchmark needs ffmpeg on PATH to make the copies, and recordings in ${options.recordings}.`,
  );
  process.exit(2);
}

interface Clip extends Fingerprint {
  source: string;
}

/** The look-up that the server does in SQL. */
class Collection {
  readonly #byKey = new Map<number, Clip[]>();
  rowsRead = 0;

  add(clip: Clip): void {
    for (const key of clip.keys) this.#byKey.set(key, [...(this.#byKey.get(key) ?? []), clip]);
  }

  search({ probes, data }: Fingerprint): Clip[] {
    const clipsByKey = probes.map((key) => this.#byKey.get(key)?.slice(0, MAX_CLIPS_PER_KEY) ?? []);
    this.rowsRead = new Set(clipsByKey.flat()).size;
    return rankCandidates(clipsByKey).filter((clip) => isSimilar(data, clip.data));
  }
}

const scratch = mkdtempSync(path.join(tmpdir(), 'earshot-duplicates-'));
const pool = createAudioPool(1);
const percent = (part: number, whole: number) => `${part}/${whole} (${((100 * part) / whole).toFixed(2)}%)`;
const inspect = (file: string) =>
  pool.inspect(file, path.join(scratch, 'rendition'), { maxSeconds: 1800, minSeconds: 0.5 });

function report(label: string, figure: string, met = true): void {
  console.log(`${label.padEnd(52)}${figure}${met ? '' : '  MISSED'}`);
  if (!met) process.exitCode = 1;
}

async function addSynthetic(collection: Collection, count: number): Promise<Clip[]> {
  const file = path.join(scratch, 'synthetic.wav');
  const clips: Clip[] = [];
  const rows: number[] = [];
  let flagged = 0;
  for (let seed = 0; seed < count; seed++) {
    writeFileSync(file, synthesize(SOUND_SLUGS[seed % SOUND_SLUGS.length] ?? '', seed));
    const { fingerprint } = await inspect(file);
    if (!fingerprint) throw new Error(`Synthetic clip ${seed} has no fingerprint.`);
    if (collection.search(fingerprint).length > 0) flagged++;
    rows.push(collection.rowsRead);
    const clip = { ...fingerprint, probes: [], source: `synthetic ${seed}` };
    collection.add(clip);
    clips.push(clip);
  }
  report('Synthesized clips flagged', percent(flagged, count), flagged < count / 100);
  const last = rows.slice(-1000).sort((a, b) => a - b);
  report('Clips sharing a key, last 1,000 look-ups', `median ${last[last.length >> 1]}, most ${last.at(-1)}`);
  return clips;
}

async function makeCopies(file: string): Promise<string> {
  const folder = path.join(options.cache ?? scratch, file);
  if (existsSync(folder)) return folder;
  mkdirSync(folder, { recursive: true });
  const outputs = Object.entries(COPIES).flatMap(([name, flags]) => [
    ...flags.split(' '),
    path.join(folder, name),
  ]);
  await promisify(execFile)('ffmpeg', ['-v', 'error', '-i', path.join(options.recordings, file), ...outputs]);
  return folder;
}

async function measureCopies(
  label: string,
  originals: [string, Clip][],
  collection: Collection,
): Promise<void> {
  const tallies = Object.keys(COPIES).map((name) => ({ name, found: 0, made: 0 }));
  let silent = 0;
  for (const [file, original] of originals) {
    const folder = await makeCopies(file);
    for (const tally of tallies) {
      const { fingerprint, flags } = await inspect(path.join(folder, tally.name));
      if (flags.includes('silent')) silent++;
      else tally.made++;
      if (fingerprint && collection.search(fingerprint).includes(original)) tally.found++;
    }
    if (!options.cache) rmSync(folder, { recursive: true });
  }
  const sum = (field: 'found' | 'made') => tallies.reduce((total, tally) => total + tally[field], 0);
  report(`Copies found, ${label}`, percent(sum('found'), sum('made')), sum('found') >= 0.95 * sum('made'));
  for (const { name, found, made } of tallies) report(`  ${path.parse(name).name}`, percent(found, made));
  report('  left out because the copy is silent', String(silent));
}

async function measureStorage(clips: Clip[]): Promise<void> {
  const db = new PGlite();
  await db.exec('create table prints (keys int[], data bytea)');
  await db.exec('create index on prints using gin (keys) with (fastupdate = off)');
  for (const { keys, data } of clips) await db.query('insert into prints values ($1, $2)', [keys, data]);
  await db.exec('vacuum prints');
  const { rows } = await db.query<{ bytes: number }>(
    "select pg_total_relation_size('prints')::float8 as bytes",
  );
  const perClip = Math.round((rows[0]?.bytes ?? Infinity) / clips.length);
  report('Bytes a clip in PostgreSQL, with the GIN index', String(perClip), perClip < 2000);
  await db.close();
}

try {
  const collection = new Collection();
  const synthetic = await addSynthetic(collection, Number(options.synthetic));
  const originals: [string, Clip][] = [];
  const files = readdirSync(options.recordings, { recursive: true, encoding: 'utf8' });
  for (const file of files.filter((name) => /\.(ogg|wav|flac|mp3|m4a|opus)$/i.test(name)).sort()) {
    const { fingerprint } = await inspect(path.join(options.recordings, file));
    // Clips whose names share the middle number are cut from one recording.
    const source = /^\d-(\d+)-/.exec(path.basename(file))?.[1] ?? file;
    if (fingerprint) originals.push([file, { ...fingerprint, source: SAME_SOURCE[source] ?? source }]);
  }
  for (const [, clip] of originals) collection.add(clip);
  const flagged = originals.filter(([, clip]) =>
    collection.search(clip).some(({ source }) => source !== clip.source),
  );
  report(
    'Unrelated recordings flagged',
    percent(flagged.length, originals.length),
    flagged.length < originals.length / 100,
  );
  for (const [file] of flagged) console.log(`  ${file}`);

  const tuned = originals.filter(([file]) => TUNED_ON.includes(path.dirname(file)));
  await measureCopies(
    'held-out categories',
    originals.filter((entry) => !tuned.includes(entry)),
    collection,
  );
  if (tuned.length > 0) await measureCopies('categories tuned on', tuned, collection);
  await measureStorage([...synthetic, ...originals.map(([, clip]) => clip)]);
} finally {
  await pool.close();
  rmSync(scratch, { recursive: true });
}
