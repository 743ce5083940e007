// Measures the requests that walk the category tree, as it grows: `npm run bench:categories`.
import { sql } from 'drizzle-orm';
import { startApp } from '../tests/support/app.ts';

const REQUESTS = ['/analytics/admin/overview', '/analytics/admin/category_qa_stats', '/category/nested'];
const RUNS = 5;

const app = await startApp();
try {
  let made = 0;
  for (const count of [600, 3000]) {
    // Each category has a target, and up to eight subcategories.
    await app.ctx.db.execute(sql`
      insert into categories (id, name, slug, target, parent_id)
      select md5(n::text)::uuid, 'Kind ' || n, 'kind-' || n, 100, md5(nullif(n / 8, 0)::text)::uuid
      from generate_series(${made + 1}::int, ${count}::int) n`);
    made = count;
    for (const request of REQUESTS) {
      const times = [];
      for (let run = 0; run < RUNS; run++) {
        const start = performance.now();
        await app.admin.ok.get(request);
        times.push(performance.now() - start);
      }
      const median = times.sort((a, b) => a - b)[RUNS >> 1];
      console.log(`${count} categories  ${request.padEnd(38)}${median.toFixed(0)} ms`);
    }
  }
} finally {
  await app.close();
}
