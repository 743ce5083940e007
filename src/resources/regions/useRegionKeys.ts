import { useNotify } from 'react-admin';
import type { Stretch } from '#contract/regions';
import type { Playback } from '../../components/player/Playback.ts';
import { useKeys } from '../../components/useKeys.ts';
import type { DraftRegion, Edge, RegionDraft, Tool } from './RegionDraft.ts';
import { useAddRegion } from './useAddRegion.ts';

interface Options {
  enabled: boolean;
  listenTo: (stretch: Stretch) => void;
  toggleMutes: () => void;
}

/** Marks regions by keys. As in a video editor, I and O are in and out, and Q and W trim to the playhead. */
export function useRegionKeys(
  draft: RegionDraft,
  playback: Playback,
  { enabled, listenTo, toggleMutes }: Options,
) {
  const notify = useNotify();
  const add = useAddRegion(draft);
  // A browser's length for a file can fall a little short of the measured one.
  const playhead = () => (playback.media.ended ? draft.duration : playback.media.currentTime);

  const endAs = (tool: Tool) => () => {
    const { startedAt } = draft.getState();
    if (startedAt !== undefined) add(tool, startedAt, playhead());
    else if (tool === 'other') add(tool, 0, draft.duration);
    else notify('regions.startFirst');
  };

  /** With nothing selected, a key acts on the proposal. */
  const onSelected = (act: (region: DraftRegion) => void) => () => {
    const { selected, regions } = draft.getState();
    const region = selected ?? regions.find(({ proposed }) => proposed);
    if (region) act(region);
    else notify('regions.selectFirst');
  };
  const trim = (edge: Edge) =>
    onSelected((region) => draft.adjust(region, draft.withEdgeAt(region, edge, playhead())));
  const remove = onSelected((region) => draft.remove(region));

  function confirm() {
    const proposal = draft.getState().regions.find(({ proposed }) => proposed);
    if (proposal) draft.adjust(proposal);
  }

  function cancel() {
    draft.startAt(undefined);
    draft.select(undefined);
  }

  useKeys(
    enabled
      ? {
          i: () => draft.startAt(playhead()),
          o: endAs('own'),
          c: endAs('other'),
          x: endAs('mute'),
          k: confirm,
          j: () => draft.selectNext(),
          p: onSelected(listenTo),
          q: trim('start_s'),
          w: trim('end_s'),
          h: toggleMutes,
          Delete: remove,
          Backspace: remove,
          Escape: cancel,
        }
      : {},
  );
}
