// npm run bench:flood. It needs Linux. It times a reviewer alone, and then while contributors upload as fast as they can. With
// TEST_DATABASE_URL (or under .ci/with-services) it runs on PostgreSQL too.
import { Agent, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { SOUND_SLUGS, synthesize } from '../server/demo/sounds.ts';
import { onPostgres } from '../tests/support/backends.ts';
import { client } from '../tests/support/client.ts';
import {
  contributionForm,
  invite,
  joinAndConsent,
  openToContributors,
} from '../tests/support/contributing.ts';
import { fixed, guide, hardware, quantile, timed } from './scale/report.ts';
import { call, newSite } from './scale/site.ts';

const DECISIONS = 200;
const PAUSE_MS = 100;
const CONNECTIONS = 50;
const PREPARED_UPLOADS = 1200;
const agent = new Agent({ keepAlive: true });

const clipOf = (seed) => synthesize(SOUND_SLUGS[seed % SOUND_SLUGS.length], seed);

/** The bodies are made beforehand, so that the flood's own process takes little of the cores. */
async function prepareUpload(seed) {
  const form = new Response(contributionForm({ audio: clipOf(seed) }));
  return { type: form.headers.get('content-type'), body: Buffer.from(await form.arrayBuffer()) };
}

const post = (url, { token, localAddress }, { type, body }) =>
  new Promise((resolve, reject) => {
    const headers = { authorization: `Bearer ${token}`, 'content-type': type, 'content-length': body.length };
    request(
      `${url}/api/v1/contributor/recordings`,
      { agent, method: 'POST', headers, localAddress },
      (response) => response.resume().on('end', () => resolve(response.statusCode)),
    )
      .on('error', reject)
      .end(body);
  });

/** Fetches the next clip and decides it, over and over, and gives the time that each pair of calls took. */
async function review(url, token) {
  const times = [];
  while (times.length < DECISIONS) {
    const { ms } = await timed(async () => {
      const [clip] = (await call(url, token, '/review/next', { limit: 1 })).data;
      await call(url, token, `/submission/${clip.id}/review`, { decision: 'approve' });
    });
    times.push(ms);
    await sleep(PAUSE_MS);
  }
  return times;
}

/** Runs `work` while every connection sends an upload again as soon as its last was answered, refusal or not. */
async function duringFlood(url, people, uploads, work) {
  const answers = {};
  let isOver = false;
  async function flood(connection) {
    while (!isOver) {
      const upload = uploads.pop();
      const status = await post(url, people[connection], upload);
      if (status !== 201) uploads.push(upload);
      answers[status] = (answers[status] ?? 0) + 1;
      // This stands in for the network's round trip.
      await sleep(20);
    }
  }
  const flooding = Array.from({ length: CONNECTIONS }, (_, connection) => flood(connection));
  const times = await work().finally(() => (isOver = true));
  await Promise.all(flooding);
  return { times, answers };
}

console.log(hardware);
for (const embedded of onPostgres ? [true, false] : [true]) {
  const site = await newSite(embedded);
  const token = await site.open(async (_ctx, run) => {
    await run('addStaff', { email: 'qa@example.com', role: 'qa' });
    return run('makeToken', { email: 'qa@example.com', name: 'Benchmark', scope: 'full' });
  });
  await site.serve(async ({ url }) => {
    const admin = client(url, site.token);
    for (let seed = 0; seed < 3 * DECISIONS; seed++) await admin.ok.upload({ audio: clipOf(seed) });
    await admin.ok.put('/admin/policy', { self_feed: true });
    await openToContributors(admin);
    const invitation = await invite(admin, { max_people: CONNECTIONS });
    const people = [];
    while (people.length < CONNECTIONS) people.push(await joinAndConsent(url, invitation));
    const uploads = [];
    while (uploads.length < PREPARED_UPLOADS) uploads.push(await prepareUpload(10_000 + uploads.length));

    function report(name, times, answers = {}) {
      const [median, p95] = [0.5, 0.95].map((share) => fixed(quantile(times, share)));
      const figures = `median ${median} ms, p95 ${p95} ms, longest ${fixed(Math.max(...times))} ms`;
      guide(
        Math.max(...times) < 250,
        `${embedded ? 'embedded' : 'PostgreSQL'}, ${name}: ${figures} ${JSON.stringify(answers)}`,
      );
    }
    report('alone', await review(url, token));
    async function flooded(name, senders) {
      const { times, answers } = await duringFlood(url, senders, uploads, () => review(url, token));
      report(name, times, answers);
    }
    await flooded('one address, past its limits', people);
    const lifted = { uploads_per_minute: 10_000_000 };
    await admin.ok.put('/admin/contributor_limits', { person: lifted, invitation: lifted, address: lifted });
    const apart = people.map((person, n) => ({ ...person, localAddress: `127.0.1.${n + 1}` }));
    await flooded('an address each, with no limit on the rate', apart);
  });
  await site.remove();
}
agent.destroy();
