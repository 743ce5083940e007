import { useT } from '../../i18n/index.ts';
import { DropZone } from '../submissions/index.ts';
import type { Picking } from './usePicking.ts';

export const BatchDropZone = ({
  picking,
  title,
  hint,
}: {
  picking: Picking;
  title: string;
  hint: string;
}) => (
  <DropZone
    active={picking.hovering}
    onPick={picking.pick}
    words={{ title, hint, chooseFiles: useT()('deliveries.pick.chooseZip') }}
  />
);
