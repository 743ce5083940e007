import { Refusal } from '../../errors.ts';

/** More than this means that the storage itself is lost, and a longer message would help nobody. */
const MOST_NAMED = 1000;

/** Collects the recordings whose stored audio is damaged, so that one failure can name them all. */
export function damagedFiles() {
  const named: string[] = [];
  let count = 0;
  return {
    /** `problem` is what `datasetAudio` returned, such as "missing". */
    add({ id, original_name }: { id: string; original_name: string }, problem: string) {
      count += 1;
      if (count <= MOST_NAMED) named.push(`${id} (${original_name}) is ${problem}`);
    },
    count: () => count,
    /** `opening` is the start of the sentence that names the files. */
    throwIfAny(opening = 'The export failed: the stored audio of') {
      if (!count) return;
      const others = count - named.length;
      const rest = others ? ` ${others} more are damaged, and \`earshot verify\` lists them.` : '';
      throw Refusal.conflict(`${opening} ${named.join('; ')}.${rest}`);
    },
  };
}
