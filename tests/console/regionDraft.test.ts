import { expect, test } from 'vitest';
import { limits } from '#contract/constants';
import { proposeRegion } from '#contract/regions';
import { RegionDraft } from '../../src/resources/regions/RegionDraft.ts';

const bytes = Array.from({ length: 400 }, (_, bar) => (bar > 100 && bar < 356 ? bar - 100 : 2));
/** As the API sends them. */
const peaks = bytes.map((peak) => Math.round(peak / 0.255) / 1000);
const mute = (start_s, end_s) => ({ kind: 'mute' as const, category_id: null, start_s, end_s });
const draftOf = (regions = []) => new RegionDraft({ peaks, duration_s: 4, regions });

test('the console proposes what a release would, and sends it only once it is confirmed', () => {
  const draft = draftOf();
  expect(draft.toMarks()).toEqual({});
  draft.add('mute', 9, 3);
  const [proposal] = draft.getState().regions;
  const stretch = proposeRegion(bytes, 4, [mute(3, 4)]);
  expect(proposal).toMatchObject({ ...stretch, proposed: true });
  expect(draft.toMarks()).toEqual({ regions: [mute(3, 4)], shown_regions: [] });
  draft.adjust(proposal);
  expect(draft.toMarks().regions).toContainEqual({ kind: 'sound', category_id: null, ...stretch });
});

test('removing every mark after an undo is sent, although the clip first came with none', () => {
  const draft = draftOf();
  draft.restore({ regions: [mute(1, 2)], shown_regions: [] });
  draft.remove(draft.getState().regions[1]);
  expect(draft.toMarks()).toEqual({ regions: [], shown_regions: [mute(1, 2)] });
});

test("a refused decision's marks come back beside a mute that was added meanwhile", () => {
  const draft = draftOf([mute(0, 0.5), mute(3, 4)]);
  draft.restore({ regions: [mute(1, 2)], shown_regions: [mute(0, 0.5)] });
  expect(draft.toMarks().regions).toEqual([mute(1, 2), mute(3, 4)]);
});

test('a draft takes no region that the server would refuse', () => {
  const draft = draftOf();
  expect(draft.add('own', 4, 5)).toBe('tooShort');
  for (let n = 0; n < limits.regions; n++) draft.add('mute', n / 20, n / 20 + 0.03);
  expect(draft.add('mute', 3, 4)).toBe('tooMany');
  expect(draft.withEdgeAt(mute(1, 2), 'start_s', 3)).toEqual({ start_s: 1.98, end_s: 2 });
});

test('marks are unsaved unless the server has them, or they went with a decision that was undone', () => {
  const marks = { regions: [mute(1, 2)], shown_regions: [] };
  expect(draftOf([mute(1, 2)]).unsaved).toBe(false);
  const refused = draftOf();
  refused.restore(marks);
  expect(refused.unsaved).toBe(true);
  const undone = draftOf();
  undone.restore(marks, { saved: true });
  expect(undone.unsaved).toBe(false);
  undone.add('mute', 3, 4);
  expect(undone.unsaved).toBe(true);
});
