import { useNotify } from 'react-admin';
import { batchLimits } from '#contract/deliveries';
import { MessageError, useFormat, useT } from '../../i18n/index.ts';
import { fromDrop, useFileDrop, type PickedFile } from '../submissions/index.ts';
import { sortPicked, type Picked } from './batch.ts';

export const useLimitWords = () => ({
  files: useFormat().number(batchLimits.entries),
  gigabytes: batchLimits.bytes / 2 ** 30,
});

/** Takes a batch that is dropped anywhere on the page or passed to `pick`, and says why one cannot be used. */
export function usePicking(onPicked: (picked: Picked) => void) {
  const t = useT();
  const notify = useNotify();
  const limitWords = useLimitWords();

  function pick(files: PickedFile[] | Promise<PickedFile[]>) {
    Promise.resolve(files)
      .then((all) => onPicked(sortPicked(all)))
      .catch((error: unknown) =>
        notify(t(error instanceof MessageError ? error.key : 'upload.unreadable', limitWords), {
          type: 'error',
        }),
      );
  }
  return { pick, hovering: useFileDrop((transfer) => pick(fromDrop(transfer))) };
}
export type Picking = ReturnType<typeof usePicking>;
