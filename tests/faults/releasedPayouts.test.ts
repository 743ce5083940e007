import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { client } from '../support/client.ts';
import { installation } from '../support/install.ts';
import { expectBooksToBalance } from '../support/money.ts';

// A synthetic backup made by the first release, with the ids of what it holds: a file with a payout that was retried,
// an unsent file with an erased contributor, and a settlement that replaced an approval. Neither file may ever change.
const fixture = (extension) =>
  path.resolve(import.meta.dirname, `../fixtures/released/payouts-and-settlement.${extension}`);
const released = JSON.parse(readFileSync(fixture('json'), 'utf8'));

test(
  "the first release's files, payouts and settlements can be put right",
  { timeout: 180_000 },
  async () => {
    const site = await installation({ migrated: false });
    expect((await site.run('restore', fixture('zip'))).code).toBe(0);
    const admin = client((await site.serve()).url, released.token);
    await admin.ok.post('/admin/payout/unfreeze', { paid_payout_ids: [], other_payments: [] });

    const { items } = await admin.ok.get(`/admin/payout/all?file_id=${released.markedFile}`);
    expect(items.map(({ status }) => status).sort()).toEqual(['IN_PROGRESS', 'REQUESTED']);
    const download = (id) => admin.get(`/admin/payout/files/${id}/download`);
    expect((await download(released.markedFile)).status).toBe(409);
    expect(String((await download(released.unsentFile)).bytes)).toMatch(
      /^synthetic-stranded@example\.com,.*\r\n$/,
    );
    expect((await admin.ok.get(`/admin/payout/${released.erasedPayout}`)).needs_attention).toBe(true);

    await admin.ok.post(`/admin/payout/${released.retriedPayout}/cancel`);
    const { submission_id } = await admin.ok.post(`/admin/disagreements/${released.disagreement}/undo`);
    expect((await admin.ok.get(`/submission/${submission_id}`)).status).toBe('approved');
    expect(await admin.ok.post('/admin/payout/run')).toMatchObject({ count: 2, amount: 2 });
    await expectBooksToBalance(admin);
    expect((await site.run('verify')).code).toBe(0);
  },
);
