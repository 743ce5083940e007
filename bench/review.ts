// Measures continuous review beside a bare page: `npm run bench:review -- [--recordings DIR] [--clips N] [--model]`.
// With --model, the sound model has recordings to catch up on for the whole run.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { chromium, type Page } from '@playwright/test';
import config from '../playwright.config.ts';
import { startServer } from '../tests/e2e/support/server.ts';
import { earshot } from '../tests/support/cli.ts';
import { tone } from '../tests/support/client.ts';
import { modelPath } from '../tests/support/model.ts';
import { slowProxy } from './review/slowProxy.ts';

const DELAY_MS = 100;
/** From a clip's clock starting to the next key: far quicker than anyone reviews. */
const LISTEN_MS = 300;
/** The two pages take turns, so that a change in the machine's load falls on both. */
const TURN = { console: 25, bare: 10 };
/** One press is too noisy to stand for clip 5 or clip 500, so each is the median of this many. */
const WINDOW = 25;

const { values } = parseArgs({
  options: {
    recordings: { type: 'string', default: path.resolve(import.meta.dirname, '../../shared/recordings') },
    clips: { type: 'string', default: '500' },
    model: { type: 'boolean' },
  },
});
const clips = Number(values.clips);
if (!(clips >= 100) || clips % TURN.console)
  throw new Error(`--clips is a multiple of ${TURN.console}, from 100.`);
const files = readdirSync(values.recordings, { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.(ogg|wav|mp3|flac|m4a|opus)$/i.test(name))
  .sort()
  .map((name) => ({ name: path.basename(name), audio: readFileSync(path.join(values.recordings, name)) }));
if (!files.length) throw new Error(`There are no recordings in ${values.recordings}.`);

// Where there are too few, each is used several times in a row, so that duplicates are spread over the run.
const total = clips + 10;
const recordings = Array.from(
  { length: total },
  (_, n) => files[Math.floor((n * files.length) / total)] as (typeof files)[number],
);

function quantile(numbers: number[], share: number) {
  return numbers.toSorted((a, b) => a - b)[Math.ceil(share * numbers.length) - 1] as number;
}
const median = (numbers: number[]) => quantile(numbers, 0.5);

async function press(page: Page, count: number, times: { running: number[]; drawn: number[] }) {
  for (let n = 0; n < count; n++) {
    await sleep(LISTEN_MS);
    await page.keyboard.press(n % 4 === 3 ? '4' : 'a');
    const [running, drawn] = await page.evaluate<[number, number]>('probe.last');
    times.running.push(running);
    times.drawn.push(drawn);
  }
  await page.evaluate('probe.sounding().forEach((media) => media.pause())');
}

async function memoryOf(page: Page) {
  await sleep(1500);
  const session = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize, embedderHeapUsedSize } = await session.send('Runtime.getHeapUsage');
  const { nodes } = await session.send('Memory.getDOMCounters');
  await session.detach();
  return {
    megabytes: (usedSize + backingStorageSize + embedderHeapUsedSize) / 1e6,
    nodes,
    players: await page.evaluate<number>('probe.loaded()'),
  };
}

let missed = false;
function report(name: string, figures: string, passed?: boolean) {
  missed ||= passed === false;
  console.log(`${passed === undefined ? '    ' : passed ? 'ok  ' : 'MISS'}  ${name.padEnd(34)}${figures}`);
}

const server = await startServer();
const own = new Map<string, { type: string; body: string | Buffer }>([
  ['/bare', { type: 'text/html', body: readFileSync(path.join(import.meta.dirname, 'review/bare.html')) }],
  ...recordings.map(
    (_, n) =>
      [
        `/bare/${n}`,
        {
          type: 'application/octet-stream',
          body: recordings[Math.floor((n * TURN.console) / TURN.bare) % total]?.audio ?? '',
        },
      ] as const,
  ),
]);
const proxy = await slowProxy(server.url, DELAY_MS, own);
const browser = await chromium.launch(config.use?.launchOptions);

try {
  console.log(`Uploading ${total} clips made of ${Math.min(total, files.length)} recordings ...`);
  const reviewer = await server.addUser('qa');
  for (const [n, { name, audio }] of recordings.entries())
    await server.clips(1, { to: reviewer, audio, name: `${n}-${name}`, ai_confidence: 0.5 });
  if (values.model) {
    for (let n = 0; n < clips / 2; n++) await server.clips(1, { audio: tone(120) });
    await earshot(['model', 'install', modelPath, '--data', server.data]);
  }

  async function newPage() {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.addInitScript({ path: path.join(import.meta.dirname, 'review/probe.js') });
    return page;
  }
  const bare = await newPage();
  await bare.goto(`${proxy.url}/bare`);
  await bare.getByText('A key').click();
  await bare.waitForFunction('window.resume');

  const page = await newPage();
  await page.addInitScript(`localStorage.setItem('earshot.session', ${JSON.stringify(reviewer.token)})`);
  const scripts = new Set<string>();
  page.on('request', (request) => request.url().endsWith('.js') && scripts.add(request.url()));
  await page.goto(`${proxy.url}/qa/dashboard`, { waitUntil: 'networkidle' });
  let scriptBytes = 0;
  for (const url of [...scripts]) scriptBytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
  await page.getByRole('link', { name: 'Start reviewing' }).click();
  await page.waitForFunction(() => (document.querySelector('audio')?.currentTime ?? 0) > 0.5);

  console.log(`Reviewing ${clips} clips, with ${DELAY_MS} ms added to each request ...`);
  const ours = { running: [] as number[], drawn: [] as number[] };
  const theirs = { running: [] as number[], drawn: [] as number[] };
  const memory = [];
  while (ours.running.length < clips) {
    await press(page, TURN.console, ours);
    if ([50, clips].includes(ours.running.length)) memory.push(await memoryOf(page));
    await bare.evaluate('resume()');
    await press(bare, TURN.bare, theirs);
    await page.getByRole('button', { name: 'Play', exact: true }).click();
  }
  const stored = (await reviewer.ok.get('/submission/reviews?limit=1')).total_count;

  const ms = (value: number) => `${value.toFixed(1)} ms`;
  for (const [name, share, most] of [
    ['median', 0.5, 1.25],
    ['p95', 0.95, 1.5],
  ] as const) {
    const [a, b] = [quantile(ours.running, share), quantile(theirs.running, share)];
    report(
      `Key to clock running, ${name}`,
      `${ms(a)}; bare page ${ms(b)}; ${(a / b).toFixed(2)} times (at most ${most})`,
      a <= most * b,
    );
  }
  report('Key to the clip drawn', `median ${ms(median(ours.drawn))}, p95 ${ms(quantile(ours.drawn, 0.95))}`);

  const [early, late] = [median(ours.running.slice(4, 4 + WINDOW)), median(ours.running.slice(-WINDOW))];
  report(
    `Clip ${clips} beside clip 5`,
    `${ms(late)} and ${ms(early)}; ${(late / early).toFixed(2)} times (at most 1.15)`,
    late <= 1.15 * early,
  );

  const [first, last] = memory as [(typeof memory)[number], (typeof memory)[number]];
  report(
    `Heap after clips 50 and ${clips}`,
    `${first.megabytes.toFixed(1)} and ${last.megabytes.toFixed(1)} MB (at most 20% more)`,
    last.megabytes <= 1.2 * first.megabytes,
  );
  report(
    'DOM nodes, likewise',
    `${first.nodes} and ${last.nodes} (at most 20% more)`,
    last.nodes <= 1.2 * first.nodes,
  );
  report(
    'Players holding audio, likewise',
    `${first.players} and ${last.players}`,
    last.players <= first.players,
  );

  const mostSounding = await page.evaluate<number>('probe.mostSounding');
  report('Clips sounding at once', String(mostSounding), mostSounding === 1);
  if (values.model) {
    const { waiting } = await server.admin.ok.get('/admin/model');
    report('Left for the model to score', String(waiting), waiting > 0);
  }
  report('Reviews stored', `${stored} of ${clips}`, stored === clips);
  report(
    "QA dashboard's script, gzipped",
    `${(scriptBytes / 1000).toFixed(1)} kB (at most 350)`,
    scriptBytes <= 350_000,
  );
  console.log(
    `Chromium ${browser.version()}; ${ours.running.length} presses in the console, ${theirs.running.length} on the bare page.`,
  );
} finally {
  await browser.close();
  proxy.close();
  await server.close();
}
process.exitCode = missed ? 1 : 0;
