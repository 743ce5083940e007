import { request } from 'node:http';
import { once } from 'node:events';
import { isNotNull } from 'drizzle-orm';
import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { missedRequirements } from '#contract/contributing';
import { encodeWav } from '../../server/audio/index.ts';
import { synthesize } from '../../server/demo/sounds.ts';
import { forgetOldRequests } from '../../server/modules/contributions/index.ts';
import { contributorRequests } from '../../server/db/schema/index.ts';
import { client, tone } from '../support/app.ts';
import {
  contributorClient,
  inAMonth,
  invite,
  joinAndConsent,
  openToContributors,
} from '../support/contributing.ts';
import { expectBooksToBalance, setRate } from '../support/money.ts';
import { download, release, rowsOf } from '../support/releases.ts';
import { useApp } from '../support/useApp.ts';

const APP = 'https://app.example.com';
const HOUR_MS = 3_600_000;
const app = useApp({
  emptied: true,
  env: { EARSHOT_CONTRIBUTOR_ORIGINS: `${APP}/`, EARSHOT_TRUST_PROXY: 'loopback' },
});
let invitation;

const join = (typed) => joinAndConsent(app.url, invitation, typed);
const outcomeOf = ({ status, body }) => [status, body.code].filter(Boolean).join(' ');
const outcomes = async (...calls) => (await Promise.all(calls)).map(outcomeOf).sort();
const me = (person) => person.ok.get('/contributor/me');
const own = async (person) => (await person.ok.get('/contributor/recordings')).data;
const categoryNamed = async (slug) =>
  (await app.admin.ok.get('/category')).data.find((row) => row.slug === slug);
const change = async (slug, fields) =>
  app.admin.ok.put(`/category/${(await categoryNamed(slug)).id}`, fields);
/** The same person, at the second server. */
const elsewhere = ({ token }, headers) => contributorClient(app.urls[1], token, headers);

beforeEach(async () => {
  await openToContributors(app.admin);
  await setRate(app.admin, 0.5);
  invitation = await invite(app.admin);
});

describe('joining', () => {
  test('nothing is open while the page is off, which it is at first', async () => {
    const person = await join();
    await app.empty();
    expect((await app.admin.ok.get('/admin/policy')).contributor_page).toBe(false);
    const joining = app.anonymous.post('/contributor/join', { invitation: invitation.code, name: 'A' });
    expect(await outcomes(joining, person.get('/contributor/me'), person.record())).toEqual(
      Array(3).fill('403 page_off'),
    );
  });

  test('an invitation admits its number of people until its last day ends, unless it is revoked', async () => {
    const body = { name: 'Class', max_people: 3, ends_at: inAMonth() };
    const { id, url, ends_at } = await app.admin.in('Asia/Tokyo').ok.post('/admin/invitations', body);
    expect(ends_at).toBe(`${body.ends_at}T14:59:59.999Z`);
    const attempt = (code, n = 0) =>
      client(app.urls[n % 2]).post('/contributor/join', { invitation: code, name: 'A' });
    const atOnce = [0, 1, 2, 3, 4].map((n) => attempt(url.split('=')[1], n));
    expect(await outcomes(...atOnce)).toEqual([
      '201',
      '201',
      '201',
      '409 invitation_full',
      '409 invitation_full',
    ]);
    expect(await app.admin.ok.get(`/admin/invitations/${id}`)).toMatchObject({ state: 'full', joined: 3 });
    expect((await app.admin.ok.get(`/admin/contributors?invitation_id=${id}`)).total_count).toBe(3);

    app.setTime(Date.parse(invitation.ends_at) + 1);
    expect(await outcomes(attempt(invitation.code), attempt('guess'))).toEqual([
      '404 invitation_unknown',
      '409 invitation_ended',
    ]);
    expect((await app.admin.post('/admin/invitations', { ...body, ends_at: '2020-01-01' })).status).toBe(422);
    app.setTime(undefined);
    const early = await join();
    expect((await app.admin.ok.delete(`/admin/invitations/${invitation.id}`)).state).toBe('revoked');
    expect(await outcomes(attempt(invitation.code), early.record())).toEqual(['201', '409 invitation_ended']);
  });

  test('a repeated join takes one place, even the last, and cannot bring a revoked link back', async () => {
    const { code } = await invite(app.admin, { max_people: 1 });
    const body = { invitation: code, name: 'A', retry_id: crypto.randomUUID() };
    const [first, second] = await Promise.all(
      app.urls.map((url) => client(url).ok.post('/contributor/join', body)),
    );
    expect(second.token).toBe(first.token);
    const person = client(app.url, first.token);
    await app.admin.ok.delete(`/admin/contributors/${(await me(person)).id}/link`);
    const { token } = await app.anonymous.ok.post('/contributor/join', body);
    expect(outcomeOf(await client(app.url, token).get('/contributor/me'))).toBe('401 link_invalid');
  });

  test('someone who comes with the retry id of another name gets an account of their own', async () => {
    const attempt = { invitation: (await invite(app.admin)).code, retry_id: crypto.randomUUID() };
    const joinAs = async (name) =>
      (await app.anonymous.ok.post('/contributor/join', { ...attempt, name })).token;
    const [ana, ben] = [await joinAs('Ana'), await joinAs('Ben')];
    expect(await me(client(app.url, ben))).toMatchObject({ name: 'Ben' });
    expect(await joinAs('ana')).toBe(ana);
  });

  test('a typed email opens no account, and no import, sign-in or payout ever matches it', async () => {
    const [asAdmin, asNew] = [
      await join({ email: 'Admin@example.com' }),
      await join({ email: 'new@example.com', name: 'handle' }),
    ];
    expect(asAdmin.id).not.toBe(app.admin.id);
    for (const contributor of ['new@example.com', 'handle'])
      expect((await app.admin.ok.upload({ contributor })).contributor.id).not.toBe(asNew.id);
    expect((await app.addUser('qa', 'new@example.com')).id).not.toBe(asNew.id);
    expect(await own(asNew)).toEqual([]);

    await app.admin.ok.approve((await asAdmin.ok.record()).id);
    expect((await app.admin.ok.get('/admin/payout/preview')).skipped).toMatchObject([
      { user_id: asAdmin.id, cause: 'no_address' },
    ]);
    const { data } = await app.admin.ok.get('/admin/contributors?q=admin@example');
    expect(data).toMatchObject([{ id: asAdmin.id, email: null, contact_email: 'admin@example.com' }]);
  });

  test("a new link replaces a lost one, and an app's tokens last 30 days beside it", async () => {
    const { id } = await app.admin.ok.post('/admin/contributors', { contributor: 'ann@example.com' });
    const server = client(
      app.url,
      (await app.admin.ok.post('/admin/tokens', { name: 'App', scope: 'contributor_tokens' })).token,
    );
    const lost = await app.admin.ok.post(`/admin/contributors/${id}/link`);
    expect(lost).toEqual({ url: `${app.url}/contribute#token=${lost.token}`, token: expect.any(String) });
    const ofApp = await server.ok.post('/admin/contributor_tokens', { contributor: 'ANN@example.com' });
    expect(ofApp.contributor_id).toBe(id);
    const found = await app.admin.ok.post(`/admin/contributors/${id}/link`);
    const statuses = () =>
      Promise.all(
        [lost, found, ofApp].map(
          async ({ token }) => (await client(app.urls[1], token).get('/contributor/me')).status,
        ),
      );
    expect(await statuses()).toEqual([401, 200, 200]);
    app.setTime(Date.parse(ofApp.expires_at));
    expect(await statuses()).toEqual([401, 200, 401]);
    app.setTime(undefined);
    expect((await app.admin.ok.delete(`/admin/contributors/${id}/link`)).has_link).toBe(false);
    expect(await statuses()).toEqual([401, 401, 401]);
  });

  test("an allowed origin can make the contributor's calls, and no other", async () => {
    const person = await join();
    const allowedBy = ({ headers }) => headers.get('access-control-allow-origin');
    const preflight = (origin, path) =>
      client(app.url, null, {
        origin,
        'access-control-request-method': 'POST',
        'access-control-request-headers': 'authorization',
      }).send('OPTIONS', path);
    expect(allowedBy(await preflight(APP, '/contributor/recordings'))).toBe(APP);
    expect(allowedBy(await preflight('https://other.example.com', '/contributor/recordings'))).toBeNull();
    for (const path of ['/submission', '/admin/contributor_tokens'])
      expect(allowedBy(await preflight(APP, path))).toBeNull();

    const fromApp = ({ token }) => contributorClient(app.url, token, { origin: APP });
    const answers = [
      await fromApp(person).record(),
      await fromApp(app.admin).get('/contributor/me'),
      await fromApp(app.admin).get('/admin/policy'),
    ];
    expect(answers.map((answer) => [answer.status, allowedBy(answer)])).toEqual([
      [201, APP],
      [403, APP],
      [403, null],
    ]);
  });
});

describe('recording', () => {
  test('needs consent to the terms in force, which is stamped on each recording and reaches releases', async () => {
    const imported = await app.admin.ok.upload({
      contributor: 'ann',
      submission_metadata: { license: 'Other' },
    });
    const person = contributorClient(
      app.url,
      (await app.admin.ok.post(`/admin/contributors/${imported.contributor.id}/link`)).token,
    );
    expect(outcomeOf(await person.record())).toBe('409 terms_not_accepted');
    expect(await own(person)).toMatchObject([{ id: imported.id, consent: null }]);
    await app.admin.ok.approve(imported.id);
    await release(app, 'before');

    const accept = async (terms_version) =>
      (await person.ok.post('/contributor/consent', { terms_version })).consent;
    const first = await accept(1);
    expect(await accept(1)).toEqual(first);
    const underFirst = await person.ok.record();
    expect((await openToContributors(app.admin)).version).toBe(1);
    const terms = { text: 'Be kinder.', license: 'CC-BY-4.0' };
    expect((await app.admin.post('/admin/terms', { ...terms, replaces: 0 })).status).toBe(409);
    await app.admin.ok.post('/admin/terms', { ...terms, replaces: 1 });
    expect(
      await outcomes(person.record(), person.post('/contributor/consent', { terms_version: 1 })),
    ).toEqual(['409 terms_changed', '409 terms_not_accepted']);
    const second = await accept(2);
    const underSecond = await person.ok.record();
    expect([underFirst.consent, (await app.admin.ok.get(`/submission/${underSecond.id}`)).consent]).toEqual([
      first,
      second,
    ]);

    for (const { id } of [underFirst, underSecond]) await app.admin.ok.approve(id);
    await release(app, 'after');
    const files = await download(app.admin, 'after');
    const rowOf = ({ id }) => rowsOf(files).find((row) => row.id === id);
    expect([imported, underFirst, underSecond].map(rowOf)).toMatchObject([
      { license: 'Other', terms_version: 0, consented_at: '' },
      { license: 'CC0-1.0', ...first },
      { license: 'CC-BY-4.0', ...second },
    ]);
    expect(String(files['README.md'])).toMatch(/\| Version 2 \| CC.?-BY.?-4.?\.0 \| 1 \|/);
    expect(rowsOf(await download(app.admin, 'before'))[0]).not.toHaveProperty('terms_version');
  });

  test('is asked for in the categories that are still short, and taken in no other', async () => {
    const person = await join();
    const wanted = async () => (await person.ok.get('/contributor/categories')).data;
    expect(await wanted()).toHaveLength(12);
    const doorbell = await change('doorbell', { target: 2, guidance: 'The whole chime.' });
    await app.admin.ok.post('/category', { name: 'Buzzer', parent_id: doorbell.id });
    await change('siren', { target: 5, archived: true });
    const { id, name, slug, guidance, rate, requirements } = doorbell;
    expect(await wanted()).toEqual([
      expect.objectContaining({ name: 'Buzzer', parent: { id, name, slug } }),
      { id, name, slug, guidance, rate, requirements, parent: null },
    ]);

    for (const category of ['Buzzer', id])
      await app.admin.ok.approve((await person.ok.record({ category })).id);
    expect(await wanted()).toEqual([]);
    for (const category of ['Doorbell', 'Clap', 'Siren', 'Doorbel'])
      expect(outcomeOf(await person.record({ category }))).toBe('422 not_wanted');
  });

  test('carries only audio, category, device and a retry id, and arrives once', async () => {
    const [person, other] = [await join(), await join()];
    for (const field of [
      'ai_confidence',
      'company',
      'submitted_at',
      'contributor',
      'external_id',
      'submission_metadata',
    ])
      expect((await person.record({ [field]: '1' })).body.detail).toEqual([
        { loc: ['body', field], msg: `This request does not take "${field}".` },
      ]);

    const sent = { audio: tone(), retry_id: '1', device: 'Pixel 8' };
    expect(await outcomes(person.record(sent), elsewhere(person).record(sent))).toEqual(['200', '201']);
    expect(outcomeOf(await person.record({ ...sent, audio: tone() }))).toBe('409 retry_id_used');
    expect((await other.ok.get('/contributor/recordings?retry_id=1')).data).toEqual([]);
    expect((await other.record({ retry_id: '1' })).status).toBe(201);
    const { data } = await person.ok.get('/contributor/recordings?retry_id=1');
    expect(data).toEqual(await own(person));
    expect(await app.admin.ok.get(`/submission/${data[0].id}`)).toMatchObject({
      ...{
        original_name: 'recording.wav',
        device_info: 'Pixel 8',
        company: null,
        ai_confidence: null,
        status: 'pending',
      },
      contributor: { id: person.id },
    });
  });

  test("refuses what nobody could approve, warns of the rest, and tells nothing of anyone else's", async () => {
    const [person, other] = [await join(), await join()];
    const sent = (audio, by = person) => by.record({ audio });
    const refused = [sent(encodeWav([new Float32Array(8000)], 8000)), sent(tone(0.2)), sent('Not audio.')];
    expect(await outcomes(...refused)).toEqual(['422 silent', '422 too_short', '422 unreadable']);
    expect(await own(person)).toEqual([]);
    expect((await sent(synthesize('clap', 1, 'clipped'))).body.warnings).toEqual(['clipped']);

    const audio = synthesize('doorbell', 2);
    expect(await outcomes(sent(audio), sent(audio, elsewhere(person)))).toEqual(['201', '409 sent_before']);
    const copy = await sent(audio, other);
    expect(copy.body.warnings).toEqual([]);
    expect((await app.admin.ok.get(`/submission/${copy.body.id}`)).flags).toEqual(['duplicate']);
    expect((await sent(Buffer.concat([audio, Buffer.alloc(2)]))).body.warnings).toEqual(['sent_before']);
  });

  test('names the requirements that are missed exactly when reviewers see the flag', async () => {
    const person = await join();
    const { id } = await person.ok.record();
    const { analysis } = await app.admin.ok.get(`/submission/${id}`);
    const around = (value, step) => fc.constantFrom(null, null, value - step, value, value + step);
    const bounds = fc.record({
      min_duration: around(analysis.duration_s, 0.1),
      max_duration: around(analysis.duration_s, 0.1),
      min_sample_rate: around(analysis.sample_rate, 1),
      min_loudness: around(analysis.loudness_lufs, 1),
      max_loudness: around(analysis.loudness_lufs, 1),
    });
    const { id: category } = await categoryNamed('doorbell');
    const seen = new Set();
    for (const requirements of fc.sample(bounds, { seed: 14, numRuns: 25 })) {
      if ((await app.admin.put(`/category/${category}`, { requirements })).status === 422) continue;
      const [{ warnings }] = await own(person);
      expect(warnings).toEqual(missedRequirements(requirements, analysis));
      expect((await app.admin.ok.get(`/submission/${id}`)).flags.includes('requirement_missed')).toBe(
        warnings.length > 0,
      );
      for (const warning of warnings) seen.add(warning);
    }
    expect(seen.size).toBe(5);
  });
});

describe('their own record', () => {
  test('has states, reasons and money, and nothing of staff or of anyone else', async () => {
    const [person, other] = [await join(), await join({ name: 'SECRET' })];
    const qa = await app.addUser('qa', 'secret@example.com');
    const ids = [];
    for (const by of [person, person, person, other]) ids.push((await by.ok.record()).id);
    await app.admin.ok.assign(ids, qa);
    await qa.ok.approve(ids[0], { notes: 'SECRET' });
    await qa.ok.reject(ids[1], { reason: 'Wrong category', notes: 'SECRET' });
    await qa.ok.approve(ids[3]);
    await app.admin.ok.patch(`/submission/${ids[0]}`, {
      ai_confidence: 0.123456,
      submission_metadata: { note: 'SECRET' },
    });
    for (const { id } of [person, other])
      await app.admin.ok.put(`/admin/contributors/${id}`, {
        staff_notes: 'SECRET',
        payout_address: `${id}@example.com`,
      });
    await app.admin.ok.post('/admin/payout/run', {});
    const file = await app.admin.ok.post('/admin/payout/files');
    await app.admin.ok.post('/admin/payout/mark', {
      file_id: file.id,
      status: 'FAILED',
      error_message: 'SECRET',
    });

    const answers = await Promise.all(
      ['me', 'recordings', 'payouts', 'categories'].map((path) =>
        person.ok.get(`/contributor/${path}?contributor_id=${other.id}`),
      ),
    );
    expect(JSON.stringify(answers)).not.toMatch(
      RegExp(['secret', '0.123456', qa.id, other.id, ids[3]].join('|'), 'i'),
    );
    expect(answers.slice(0, 3)).toMatchObject([
      { counts: { waiting: 1, approved: 1, rejected: 1 }, total_made: 0.5, balance: 0 },
      {
        data: [
          { status: 'waiting' },
          { status: 'rejected', reason: 'Wrong category', earned: 0 },
          { status: 'approved', earned: 0.5 },
        ],
      },
      { data: [{ amount: 0.5, status: 'FAILED' }] },
    ]);
    const [theirs, unknown] = await Promise.all(
      [ids[3], crypto.randomUUID()].map((id) => person.post(`/contributor/recordings/${id}/withdraw`)),
    );
    expect([theirs.status, theirs.body]).toEqual([404, unknown.body]);
  });

  test('a withdrawal of their own reverses the credit, so no audio is ever paid for twice', async () => {
    const person = await join();
    await app.admin.ok.put(`/admin/contributors/${person.id}`, { payout_address: 'paid@example.com' });
    const audio = tone();
    const approved = async () => {
      const { id } = await person.ok.record({ audio });
      await app.admin.ok.approve(id);
      return id;
    };
    const first = await approved();
    await release(app, 'v1');
    await app.admin.ok.post('/admin/payout/run', {});
    await setRate(app.admin, 2);
    const twice = [person, elsewhere(person)].map((at) =>
      at.ok.post(`/contributor/recordings/${first}/withdraw`),
    );
    expect(await Promise.all(twice)).toMatchObject(Array(2).fill({ status: 'withdrawn', earned: 0 }));
    expect(await me(person)).toMatchObject({ balance: -0.5, total_made: 0 });
    expect((await app.admin.ok.get('/admin/payout/all')).items[0].reversed_amount).toBe(0.5);
    expect((await app.admin.ok.get(`/submission/${first}`)).history.at(-1)).toMatchObject({
      type: 'withdrawn',
      actor: { id: person.id },
      facts: { reversed: 0.5 },
    });
    expect(rowsOf(await download(app.admin, 'v1'))).toEqual([]);

    // An admin's withdrawal leaves the credit, so after one of those the file stays out.
    const second = await approved();
    await app.admin.ok.post(`/submission/${second}/withdraw`);
    await person.ok.post(`/contributor/recordings/${second}/withdraw`);
    expect(outcomeOf(await person.record({ audio }))).toBe('409 sent_before');
    expect(await me(person)).toMatchObject({ balance: 1.5, total_made: 2 });
    await expectBooksToBalance(app.admin);
    expect((await app.run('verify', {})).problems).toEqual([]);
  });

  test('a withdrawn sound is known again under other tags, from an import, and from a second account', async () => {
    const { contributor_id, token } = await app.admin.ok.post('/admin/contributor_tokens', {
      contributor: 'ann@example.com',
    });
    const [person, second] = [contributorClient(app.url, token), await join()];
    await person.ok.post('/contributor/consent', { terms_version: 1 });
    const retagged = (audio) => Buffer.concat([audio, Buffer.alloc(2)]);
    const flagsOf = async ({ id }) => (await app.admin.ok.get(`/submission/${id}`)).flags;
    async function sentAndWithdrawn(seed, decide, meanwhile) {
      const audio = synthesize('doorbell', seed);
      const { id } = await person.ok.record({ audio });
      await decide?.(id);
      const copy = await meanwhile?.(audio);
      await person.ok.post(`/contributor/recordings/${id}/withdraw`);
      return copy ?? { audio: retagged(audio) };
    }

    const imported = synthesize('doorbell', 1);
    const { id } = await app.admin.ok.upload({ audio: imported, contributor: 'ann@example.com' });
    await app.admin.ok.post(`/submission/${id}/withdraw`);
    for (const audio of [imported, retagged(imported)])
      expect(outcomeOf(await person.record({ audio }))).toBe('409 sent_before');

    const { approve, reject } = app.admin.ok;
    expect(await flagsOf(await person.ok.record(await sentAndWithdrawn(2)))).toEqual([]);
    expect(await flagsOf(await person.ok.record(await sentAndWithdrawn(3, reject)))).toEqual(['duplicate']);
    const ofSecond = await second.ok.record(await sentAndWithdrawn(4, approve));
    expect([await flagsOf(ofSecond), ofSecond.warnings]).toEqual([['duplicate'], []]);
    expect(await flagsOf(await sentAndWithdrawn(5, approve, (audio) => second.ok.record({ audio })))).toEqual(
      ['duplicate'],
    );

    await second.ok.put('/contributor/payout_address', { payout_address: 'Ann@example.com' });
    expect(
      (await app.admin.ok.get(`/admin/contributors/${second.id}`)).sharing_requested_address,
    ).toMatchObject([{ id: contributor_id }]);
  });

  test('a new payout address holds their payouts, and an admin confirms only the one that they saw', async () => {
    const person = await join();
    const path = `/admin/contributors/${person.id}`;
    const ask = (payout_address) => person.put('/contributor/payout_address', { payout_address });
    const answer = (payout_address, confirm) =>
      app.admin.post(`${path}/payout_address`, { payout_address, confirm });
    const sendable = async () => (await app.admin.ok.get('/admin/payout/overview')).sendable.count;
    await app.admin.ok.put(path, { payout_address: 'old@example.com' });
    await app.admin.ok.approve((await person.ok.record()).id);
    await app.admin.ok.post('/admin/payout/run', {});
    await app.admin.ok.approve((await person.ok.record()).id);

    expect((await ask('=1+1')).status).toBe(422);
    expect((await ask('new@example.com')).body).toMatchObject({
      payout_address: 'old@example.com',
      requested_payout_address: 'new@example.com',
    });
    await app.admin.ok.put(path, { on_hold: false, staff_notes: 'Saving other things confirms nothing.' });
    expect(await sendable()).toBe(0);
    expect((await app.admin.ok.get('/admin/payout/preview')).skipped).toMatchObject([
      { cause: 'address_unconfirmed' },
    ]);
    expect((await app.admin.post('/payout/request', { contributor: person.id })).body.detail).toMatch(
      /an admin must confirm/,
    );
    expect((await app.admin.ok.get('/admin/contributors?request=payout_address')).total_count).toBe(1);

    await ask('thief@example.com');
    expect((await answer('new@example.com', true)).status).toBe(409);
    expect((await answer('thief@example.com', false)).body.payout_address).toBe('old@example.com');
    expect((await me(person)).payout_address_declined).toBe(true);
    expect((await ask('new@example.com')).body.payout_address_declined).toBe(false);
    await ask('OLD@example.com');
    expect(await sendable()).toBe(1);
    await ask('new@example.com');
    await answer('new@example.com', true);
    await app.admin.ok.post('/admin/payout/files');
    expect((await person.ok.get('/contributor/payouts')).data).toMatchObject([
      { address: 'new@example.com', status: 'IN_PROGRESS' },
    ]);
  });

  test('they can ask to be erased, and the erasure leaves nothing that they typed', async () => {
    const person = await join({ name: 'Typed Name', email: 'typed@example.com' });
    await person.ok.record({ device: 'Typed phone' });
    await person.ok.put('/contributor/payout_address', { payout_address: 'typed-pay@example.com' });
    const ask = (requested) => person.ok.put('/contributor/erasure', { requested });
    await ask(true);
    expect(outcomeOf(await person.record())).toBe('409 erasure_requested');
    await ask(false);
    await person.ok.record();
    await ask(true);
    expect((await app.admin.ok.get('/admin/contributors?request=erasure')).data).toMatchObject([
      { id: person.id },
    ]);

    await app.admin.ok.post(`/admin/contributors/${person.id}/erase`);
    expect(outcomeOf(await person.get('/contributor/me'))).toBe('401 link_invalid');
    expect((await app.admin.post(`/admin/contributors/${person.id}/link`)).status).toBe(409);
    expect((await app.admin.ok.get('/admin/contributors?request=any')).total_count).toBe(0);
    const paths = [`/admin/contributors/${person.id}`, '/admin/events?limit=1000', '/submission/all'];
    expect(JSON.stringify([await Promise.all(paths.map(app.admin.ok.get)), app.logs])).not.toMatch(/typed/i);
  });
});

describe('limits', () => {
  const setLimits = (limits) => app.admin.ok.put('/admin/contributor_limits', limits);
  const from = (address) => ({ 'x-forwarded-for': address });

  /** Sends only an upload's headers, and returns the request, whose body is still to come. */
  function promiseUpload({ token }, bytes) {
    const headers = {
      authorization: `Bearer ${token}`,
      'content-type': 'multipart/form-data; boundary=b',
      ...(bytes && { 'content-length': bytes }),
    };
    const sending = request(`${app.url}/api/v1/contributor/recordings`, { method: 'POST', headers }).on(
      'error',
      () => undefined,
    );
    sending.flushHeaders();
    return sending;
  }

  test.each(
    ['person', 'invitation', 'address'].flatMap((scope) => [
      [scope, 'uploads_per_minute', 2],
      [scope, 'mb_per_day', 1],
      [scope, 'awaiting_review', 2],
    ]),
  )('one %s is held to its %s, for uploads sent at once to two servers', async (scope, kind, limit) => {
    const now = Date.now();
    app.setTime(now);
    const [one, two] = [await join(), await join()];
    const outsider = await joinAndConsent(app.url, await invite(app.admin), { headers: from('192.0.2.9') });
    await setLimits({ [scope]: { [kind]: limit } });
    // Two of these fit in a megabyte, and three do not.
    const audio = () => Buffer.concat([tone(), Buffer.alloc(400_000)]);
    const senders = [one, scope === 'person' ? one : two, one].map(({ token }, n) =>
      contributorClient(
        app.urls[n % 2],
        token,
        from(scope === 'address' ? `2001:db8::${n}` : `192.0.2.${n}`),
      ),
    );
    const answers = await Promise.all(senders.map((sender) => sender.record({ audio: audio() })));
    expect(answers.map(outcomeOf).sort()).toEqual(['201', '201', `429 ${kind}`]);
    const refusal = answers.find(({ status }) => status === 429);
    expect(refusal.body.detail).toMatch(RegExp(`${scope} is ${limit} `));
    expect(Number(refusal.headers.get('retry-after'))).toBeGreaterThan(0);
    expect((await outsider.record({ audio: audio() })).status).toBe(201);

    app.setTime(now + (kind === 'uploads_per_minute' ? 60_000 : 24 * HOUR_MS));
    await forgetOldRequests(app.ctx);
    if (kind === 'awaiting_review') {
      expect((await senders[0].record()).status).toBe(429);
      await app.admin.ok.reject(answers.find(({ status }) => status === 201).body.id);
    }
    expect((await senders[0].record({ audio: audio() })).status).toBe(201);
  });

  test('refuse before any of the body is sent, and a dropped upload costs only what arrived', async () => {
    const person = await join();
    await setLimits({ person: { mb_per_day: 1, awaiting_review: 1 } });
    for (const [bytes, status] of [
      [2 ** 20 + 1, 413],
      [51 * 2 ** 20, 413],
      [undefined, 422],
    ]) {
      const sending = promiseUpload(person, bytes);
      expect((await once(sending, 'response'))[0].statusCode).toBe(status);
      sending.destroy();
    }

    const rows = () => app.ctx.db.select().from(contributorRequests);
    const upload = async () => (await rows()).find(({ kind }) => kind === 'upload');
    const dropped = promiseUpload(person, 2 ** 20);
    await expect.poll(upload).toBeDefined();
    expect(outcomeOf(await elsewhere(person).record())).toBe('429 awaiting_review');
    const refused = promiseUpload(person, 1000);
    expect((await once(refused, 'response'))[0].statusCode).toBe(429);
    refused.destroy();
    dropped.destroy();
    await expect.poll(async () => (await upload()).ended_at).not.toBeNull();
    await app.admin.ok.approve((await person.ok.record()).id);

    expect(JSON.stringify(await rows())).not.toContain('127.0.0.1');
    app.setTime(Date.now() + 24 * HOUR_MS);
    await forgetOldRequests(app.ctx);
    expect(await rows()).toEqual([]);
  });

  test('one person cannot take all of the uploads that a server has under way', async () => {
    const [person, other] = [await join(), await join()];
    const stalled = [1, 2, 3].map(() => promiseUpload(person, 1000));
    await expect.poll(() => app.ctx.db.$count(contributorRequests)).toBe(2 + stalled.length);
    expect(await outcomes(person.record(), other.record())).toEqual(['201', '503 busy']);
    for (const sending of stalled) sending.destroy();
    await expect.poll(async () => (await person.record()).status).toBe(201);
  });

  test('an upload that is dropped before the server begins to read it gives its place back', async () => {
    const person = await join();
    const ended = () => app.ctx.db.$count(contributorRequests, isNotNull(contributorRequests.ended_at));
    for (let dropped = 1; dropped <= 4; dropped++) {
      const sending = promiseUpload(person, 1000);
      sending.write('--b', () => sending.destroy());
      await expect.poll(ended).toBe(dropped);
    }
    expect((await person.record()).status).toBe(201);
  });

  test('one address can try to join only so often, across servers', async () => {
    await setLimits({ address: { joins_per_hour: 2 } });
    const attempt = (n, address) =>
      client(app.urls[n % 2], null, from(address)).post('/contributor/join', {
        invitation: invitation.code,
        name: 'A',
      });
    const attempts = [
      attempt(0, '192.0.2.1'),
      attempt(1, '192.0.2.1'),
      attempt(2, '192.0.2.1'),
      attempt(3, '192.0.2.2'),
    ];
    expect(await outcomes(...attempts)).toEqual(['201', '201', '201', '429 too_many_requests']);
  });
});
