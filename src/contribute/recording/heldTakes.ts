import type { WantedCategory } from '#contract/api/contributing';
import { useSession } from '../session.ts';
import { createStore } from '../store.ts';
import type { Take } from './take.ts';

/** A take that has been neither sent nor thrown away. It has its category with it, since that may fill up meanwhile. */
interface HeldTake {
  contributorId: string;
  category: WantedCategory;
  take: Take;
}

const held = createStore<HeldTake[]>([]);
addEventListener('beforeunload', (event) => held.get().length && event.preventDefault());

/** Takes outlast their screens, so that Back or a look at another tab of the page loses none. There is one for a category. */
export function useHeldTakes() {
  const contributorId = useSession().account.id;
  function hold(category: WantedCategory, take?: Take) {
    const others = held
      .get()
      .filter((other) => other.contributorId !== contributorId || other.category.id !== category.id);
    held.set(take ? [...others, { contributorId, category, take }] : others);
  }
  return { takes: held.useValue().filter((take) => take.contributorId === contributorId), hold };
}
