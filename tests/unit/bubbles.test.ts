import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bubbleRules, packBubbles } from '../../src/components/charts/packBubbles.ts';

const { label } = bubbleRules;
const slack = 1e-6;

test('bubbles keep their sizes, their distance and the frame, and no label covers another', () => {
  const counts = fc.array(fc.oneof(fc.nat(20), fc.nat(1_000_000)), { maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(counts, fc.integer({ min: 200, max: 1200 }), (counts, width) => {
      const { bubbles, height } = packBubbles(counts, width);
      expect(bubbles).toHaveLength(counts.length);
      const faults = bubbles.flatMap((a, i) => {
        const others = bubbles.filter((b) => b !== a);
        const rules = {
          size: a.radius >= 10 && a.radius <= 40,
          order: bubbles.every((b, j) => counts[j] <= counts[i] || b.radius >= a.radius),
          across: Math.abs(a.x - width / 2) <= (width - label.width) / 2 + slack,
          down: a.y - a.radius >= -slack && a.y + a.radius + label.height <= height + slack,
          spacing: others.every((b) => Math.hypot(a.x - b.x, a.y - b.y) - a.radius - b.radius >= 36 - slack),
          labels: others.every(
            (b) =>
              Math.abs(a.x - b.x) >= label.width || Math.abs(a.y - b.y) - a.radius - b.radius >= label.height,
          ),
        };
        return Object.keys(rules).filter((name) => !rules[name]);
      });
      expect(faults).toEqual([]);
      expect(packBubbles(counts, width).bubbles).toEqual(bubbles);
    }),
    { seed: 11, numRuns: 60 },
  );
});

test('area follows the count, down to the smallest size', () =>
  expect(packBubbles([25, 100, 1], 600).bubbles.map(({ radius }) => radius)).toEqual([20, 40, 10]));
