import { type PointerEvent, useState } from 'react';
import type { Stretch } from '#contract/regions';
import type { Playback } from '../../components/player/Playback.ts';
import type { DraftRegion, Edge, RegionDraft } from './RegionDraft.ts';
import { useAddRegion } from './useAddRegion.ts';

interface Drag {
  /** A key can bring the next clip in the middle of a drag, which then counts for nothing. */
  draft: RegionDraft;
  pointerId: number;
  fromX: number;
  from: number;
  /** The edge that is held. Without one, the drag marks a new region. */
  held?: { region: DraftRegion; edge: Edge };
  /** What the drag covers, once it has gone too far to be a click. */
  stretch?: Stretch;
}

/** A pointer that moves fewer pixels than this has clicked. A finger is less steady than a mouse. */
const slackPx = ({ pointerType }: PointerEvent) => (pointerType === 'touch' ? 10 : 4);

/** Turns a drag on the waveform into a new region or a moved edge, and a click into a seek. */
export function useRegionDrag(draft: RegionDraft, playback: Playback) {
  const add = useAddRegion(draft);
  const [started, setDrag] = useState<Drag>();
  const drag = started?.draft === draft ? started : undefined;

  function timeAt({ clientX, currentTarget }: PointerEvent) {
    const { left, width } = currentTarget.getBoundingClientRect();
    return draft.duration * Math.max(0, Math.min(1, (clientX - left) / width));
  }

  function stretchOf({ held, from, fromX, stretch }: Drag, event: PointerEvent) {
    if (!stretch && Math.abs(event.clientX - fromX) < slackPx(event)) return undefined;
    const to = timeAt(event);
    if (held) return draft.withEdgeAt(held.region, held.edge, to);
    return { start_s: Math.min(from, to), end_s: Math.max(from, to) };
  }

  function click(time: number) {
    playback.seek(time);
    draft.select(draft.getState().regions.findLast(({ start_s, end_s }) => start_s <= time && time <= end_s));
  }

  const handlers = {
    onPointerDown(event: PointerEvent<HTMLElement>) {
      // The timeline around this would seek for as long as the pointer is down.
      event.stopPropagation();
      if (event.button !== 0 || !event.isPrimary) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const { key, edge } = (event.target as HTMLElement).dataset;
      const region = draft.getState().regions.find((one) => String(one.key) === key);
      const held = region && { region, edge: edge as Edge };
      setDrag({ draft, pointerId: event.pointerId, fromX: event.clientX, from: timeAt(event), held });
    },
    onPointerMove(event: PointerEvent) {
      if (drag?.pointerId === event.pointerId) setDrag({ ...drag, stretch: stretchOf(drag, event) });
    },
    onPointerUp(event: PointerEvent) {
      if (drag?.pointerId !== event.pointerId) return;
      const stretch = stretchOf(drag, event);
      setDrag(undefined);
      if (!stretch) click(drag.from);
      else if (drag.held) draft.adjust(drag.held.region, stretch);
      else add(draft.getState().tool, stretch.start_s, stretch.end_s);
    },
    // The browser has taken the gesture, to scroll the page.
    onPointerCancel: () => setDrag(undefined),
  };

  return { handlers, held: drag?.held?.region, stretch: drag?.stretch };
}
