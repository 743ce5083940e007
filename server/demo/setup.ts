import type { Role } from '#contract/roles';
import type { Context } from '../context.ts';
import { addTarget } from '../modules/analytics/index.ts';
import { allCategories, changeCategory } from '../modules/categories/index.ts';
import { changeAccount } from '../modules/queue/index.ts';
import { addUser, promote } from '../modules/users/index.ts';

const guidance: Record<string, string> = {
  hairdryer: 'A steady motor and rush of air, with no speech over it.',
  doorbell: 'The whole chime, from the press until it dies away.',
  'dog-sounds': 'Barks, growls or whines from a real dog, not a person imitating one.',
  clap: 'Hands only: single claps or a few people, not a hall of applause.',
  'cat-sounds': 'Meows, purrs or hisses from a real cat.',
  'appliance-alarm': 'The beeps of an oven, microwave or washing machine. Not smoke alarms.',
  'appliance-sounds': 'A household machine at work. Its beeps belong in Appliance Alarm.',
  'kettle-boiling': 'The rumble or whistle of a kettle near the boil.',
  knock: 'Knuckles on a door or a table, at least two knocks.',
  siren: 'An emergency vehicle, for at least one rise and fall.',
  'water-running': 'A tap or a shower. Not rain.',
  yell: 'A raised voice with no names or other personal details in it.',
};

/** The demo's staff, categories and targets. Every name says that it is made up. */
export async function setUpDemo(ctx: Context) {
  async function staff(handle: string, name: string, role: Role) {
    const user = await addUser(ctx, null, { email: `${handle}@example.com`, name, role });
    return role === 'admin'
      ? user
      : changeAccount(ctx, null, user.id, (tx) => promote(ctx, tx, null, user.id));
  }
  const admin = await staff('admin', 'Demo Admin', 'admin');
  const first = await staff('qa1', 'Demo Reviewer 1', 'qa');
  const others = [
    await staff('qa2', 'Demo Reviewer 2', 'qa'),
    await staff('qa3', 'Demo Reviewer 3', 'qa'),
    await staff('collector', 'Demo Collector', 'human_agent'),
  ];
  const away = await staff('qa4', 'Demo Reviewer 4', 'qa');

  const categories = await allCategories(ctx.db);
  for (const [index, { id, slug }] of categories.entries())
    await changeCategory(ctx, admin, id, {
      guidance: guidance[slug],
      target: index % 3 ? 30 : 40,
      rate: index % 4 ? 0.25 : 0.4,
    });

  for (const target of [
    { target_type: 'role', subject: 'qa', metric: 'items_per_day', target_value: 2 },
    { target_type: 'role', subject: 'qa', metric: 'avg_review_seconds', target_value: 10 },
    { target_type: 'user', subject: first.id, metric: 'approval_rate', target_value: 80 },
    { target_type: 'category', subject: categories[0]?.id ?? '', metric: 'approval_rate', target_value: 90 },
  ] as const)
    await addTarget(ctx, admin, target);

  return { admin, reviewers: [first, ...others, away], away, categories };
}
