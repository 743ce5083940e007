import { expect } from 'vitest';

/** Approves `count` new recordings of a contributor, and gives their ids and the contributor's. */
export async function earn(app, contributor, count = 1, category = 'doorbell') {
  const ids = await app.clips(count, { contributor, category });
  for (const id of ids) await app.admin.ok.approve(id);
  return { ids, id: (await app.admin.ok.get(`/submission/${ids[0]}`)).contributor.id };
}

export async function setRate(admin, rate, slug = 'doorbell') {
  const { id } = (await admin.ok.get('/category')).data.find((category) => category.slug === slug);
  return admin.put(`/category/${id}`, { rate });
}

export async function everyRow(admin, path) {
  const rows = [];
  for (let page; !page || rows.length < page.total_count; rows.push(...page.data))
    page = await admin.ok.get(`${path}?limit=1000&skip=${rows.length}`);
  return rows;
}

/** Checks, in whole minor units, that credits = reversals + paid + in flight + failed + balances. */
export async function expectBooksToBalance(admin, unit = 100) {
  const sum = (amounts) => amounts.reduce((total, amount) => total + Math.round(amount * unit), 0);
  const ledger = await everyRow(admin, '/admin/ledger');
  const of = (kind) =>
    sum(ledger.filter((entry) => entry.kind === kind).map(({ amount }) => Math.abs(amount)));
  const inPayouts = sum((await admin.ok.get('/admin/payout/all')).totals.map(({ amount }) => amount));
  const balances = sum((await everyRow(admin, '/admin/contributors')).map(({ balance }) => balance));
  expect(of('credit')).toBeGreaterThan(0);
  expect(of('credit')).toBe(of('reversal') + inPayouts + balances);
}
