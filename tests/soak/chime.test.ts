import { expect, test } from 'vitest';
import { afterChime, copyOf, soundOf, wavOf } from '../support/sounds.ts';
import { useApp } from '../support/useApp.ts';

const app = useApp();

test('among 1,100 different recordings that start with one chime, a copy finds its original', async () => {
  const ids = [];
  for (let seed = 0; seed < 1100; seed++)
    ids.push((await app.admin.ok.upload({ audio: wavOf(afterChime(soundOf(seed))) })).id);
  for (const seed of [0, 251, 502, 753, 1094, 1095, 1096, 1097, 1098, 1099]) {
    const { analysis } = await app.admin.ok.upload({ audio: copyOf(afterChime(soundOf(seed))) });
    expect(analysis.duplicates, `seed ${seed}`).toContainEqual({ submission_id: ids[seed], kind: 'similar' });
  }
});
