import { alpha, styled } from '@mui/material';
import type { Stretch } from '#contract/regions';
import type { Playback } from '../../components/player/Playback.ts';
import { usePlaybackTime } from '../../components/player/usePlaybackState.ts';
import { hatching, tint, toolColours, useRegionWords } from './appearance.ts';
import { type RegionDraft, toolOf } from './RegionDraft.ts';
import { useDraftState } from './useRegionDraft.ts';
import { useRegionDrag } from './useRegionDrag.ts';

const Layer = styled('div')(({ theme: { palette } }) => ({
  position: 'absolute',
  inset: 0,
  // The waveform's canvases have a z-index of their own.
  zIndex: 5,
  userSelect: 'none',
  ...toolColours(palette),
  '&[data-editable=true]': { cursor: 'crosshair', touchAction: 'pan-y' },
  '& div': {
    position: 'absolute',
    insetBlock: 0,
    display: 'flex',
    alignItems: 'flex-start',
    boxSizing: 'border-box',
    border: '1px solid var(--region)',
    borderRadius: 5,
    background: tint(13),
  },
  '& div[data-tool=other]': { alignItems: 'flex-end' },
  '& div[data-tool=mute]': { background: `${hatching}, ${alpha(palette.background.default, 0.72)}` },
  '& [data-proposed=true]': { borderStyle: 'dashed', background: tint(6) },
  '& [data-selected=true]': { boxShadow: 'inset 0 0 0 1px var(--region)' },
  '& span': {
    margin: 2,
    padding: '0 5px',
    overflow: 'hidden',
    borderRadius: 3,
    background: palette.background.paper,
    color: 'var(--region)',
    fontSize: 11,
    fontWeight: 600,
    lineHeight: '16px',
    textOverflow: 'ellipsis',
    whiteSpace: 'nowrap',
  },
  // An edge is grabbed by a strip that is wider than the grip drawn in it.
  '& i': {
    '--reach': '7px',
    '@media (pointer: coarse)': { '--reach': '14px' },
    position: 'absolute',
    insetBlock: 0,
    zIndex: 1,
    width: 'calc(2 * var(--reach))',
    cursor: 'ew-resize',
    '&[data-edge=start_s]': { left: 'calc(-1 * var(--reach))' },
    '&[data-edge=end_s]': { right: 'calc(-1 * var(--reach))' },
    '&::after': {
      content: '""',
      position: 'absolute',
      inset: 'calc(50% - 13px) calc(50% - 4px)',
      border: '2px solid var(--region)',
      borderRadius: 4,
      background: palette.background.paper,
    },
  },
  '& [data-selected=true] i': { zIndex: 2, '&::after': { background: 'var(--region)' } },
}));

const placeOf = ({ start_s, end_s }: Stretch, duration: number) => ({
  left: `${(100 * start_s) / duration}%`,
  width: `${(100 * (end_s - start_s)) / duration}%`,
});

interface Props {
  draft: RegionDraft;
  playback: Playback;
  editable?: boolean;
}

/** Draws the regions over the waveform. It is hidden from screen readers, because `RegionPanel` lists them. */
export function RegionOverlay({ draft, playback, editable = false }: Props) {
  const { nameOf } = useRegionWords();
  const { regions, selected, tool, startedAt, unnamed } = useDraftState(draft);
  const { handlers, held, stretch } = useRegionDrag(draft, playback);
  const growing = unnamed ?? (held ? undefined : stretch);

  return (
    <Layer aria-hidden data-editable={editable} {...(editable && handlers)}>
      {regions.map((region) => (
        <div
          key={region.key}
          data-tool={toolOf(region)}
          data-proposed={region.proposed}
          data-selected={region === selected}
          style={placeOf((region.key === held?.key && stretch) || region, draft.duration)}
        >
          <span>{nameOf(region)}</span>
          {/* Other edges have no grip, so that a mute can start exactly where a sound ends. */}
          {editable &&
            (region === selected || toolOf(region) === tool) &&
            ['start_s', 'end_s'].map((edge) => <i key={edge} data-key={region.key} data-edge={edge} />)}
        </div>
      ))}
      {growing && <div data-tool={unnamed ? 'other' : tool} style={placeOf(growing, draft.duration)} />}
      {startedAt !== undefined && (
        <UpToPlayhead from={startedAt} playback={playback} duration={draft.duration} />
      )}
    </Layer>
  );
}

/** The region that is being marked by keys. */
function UpToPlayhead({ from, playback, duration }: { from: number; playback: Playback; duration: number }) {
  const to = Math.min(usePlaybackTime(playback), duration);
  const stretch = { start_s: Math.min(from, to), end_s: Math.max(from, to) };
  return <div data-tool="own" data-selected style={placeOf(stretch, duration)} />;
}
