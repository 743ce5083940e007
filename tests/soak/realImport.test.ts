import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { installation } from '../support/install.ts';
import { hasShared, shared } from '../support/shared.ts';

test.skipIf(!hasShared)('the real recordings arrive with the levels that ffmpeg measures', async () => {
  const site = await installation();
  const admin = await site.admin(await site.serve());
  const manifest = ['--manifest', shared('recordings/manifest.csv'), '--create-categories'];
  expect((await site.run('import', shared('recordings'), ...manifest)).stdout).toBe(
    '237 imported, 0 already here, 0 failed.\n',
  );
  const rows = (await admin.ok.get('/submission/all?limit=1000&q=.ogg')).data;
  for (const line of readFileSync(shared('recordings/measured.csv'), 'utf8').trim().split(/\r?\n/).slice(1)) {
    const [file, seconds, ...levels] = line.split(',');
    const { analysis } = await admin.ok.get(
      `/submission/${rows.find((row) => file.endsWith(`/${row.original_name}`)).id}`,
    );
    expect(Math.abs(analysis.duration_s - seconds), file).toBeLessThan(0.1);
    for (const [index, key] of ['peak_dbfs', 'rms_dbfs', 'loudness_lufs'].entries())
      expect(Math.abs(analysis[key] - levels[index]), `${file} ${key}`).toBeLessThan(0.5);
  }
});
