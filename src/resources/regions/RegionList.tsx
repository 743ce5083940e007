import ConfirmIcon from '@mui/icons-material/CheckRounded';
import RemoveIcon from '@mui/icons-material/DeleteOutlineRounded';
import ListenIcon from '@mui/icons-material/PlayCircleOutlineRounded';
import { IconButton, styled } from '@mui/material';
import type { Stretch } from '#contract/regions';
import { useT } from '../../i18n/index.ts';
import { hatching, tint, toolColours, useRegionWords } from './appearance.ts';
import { type Edge, type RegionDraft, toolOf } from './RegionDraft.ts';
import { TimeInput } from './TimeInput.tsx';
import { useDraftState } from './useRegionDraft.ts';

const List = styled('ul')(({ theme: { palette, breakpoints } }) => ({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 340px), 1fr))',
  gap: 6,
  margin: 0,
  padding: 0,
  fontSize: '0.8125rem',
  fontVariantNumeric: 'tabular-nums',
  ...toolColours(palette),
  '& li': {
    display: 'flex',
    alignItems: 'center',
    gap: 4,
    minHeight: 40,
    padding: '0 4px 0 10px',
    border: `1px solid ${palette.divider}`,
    borderRadius: 8,
    [breakpoints.down('sm')]: { gap: 2, '& input': { width: 52 } },
  },
  '& li[aria-current=true]': { borderColor: 'var(--region)', background: tint(7) },
  '& li::before': {
    content: '""',
    flexShrink: 0,
    width: 12,
    height: 12,
    marginRight: 4,
    border: '1px solid var(--region)',
    borderRadius: 3,
    background: tint(45),
  },
  '& li[data-tool=mute]::before': { background: hatching },
  '& li[data-proposed=true]::before': { borderStyle: 'dashed', background: 'none' },
  '& b': { flex: 1, minWidth: 0, fontWeight: 580, lineHeight: 1.2, overflowWrap: 'anywhere' },
  '& span': { color: palette.text.secondary },
}));

interface Props {
  draft: RegionDraft;
  editable: boolean;
  onListen: (stretch: Stretch) => void;
}

const named = (name: string) => ({ 'aria-label': name, title: name, size: 'small' as const });

export function RegionList({ draft, editable, onListen }: Props) {
  const t = useT();
  const { nameOf, timesOf } = useRegionWords();
  const { regions, selected } = useDraftState(draft);

  return (
    <List aria-label={t('regions.title')}>
      {regions.map((region) => {
        const name = nameOf(region);
        const words = { name, times: timesOf(region) };
        const timeInput = (edge: Edge) => (
          <TimeInput
            label={t(`regions.${edge}`, words)}
            value={region[edge]}
            range={draft.rangeOf(region, edge)}
            onChange={(time) => draft.adjust(region, draft.withEdgeAt(region, edge, time))}
          />
        );
        return (
          <li
            key={region.key}
            data-tool={toolOf(region)}
            data-proposed={region.proposed}
            aria-current={region === selected}
            onFocus={() => draft.select(region)}
            onPointerDown={() => draft.select(region)}
          >
            <b>{name}</b>
            {editable ? (
              <>
                {timeInput('start_s')}
                <span aria-hidden>–</span>
                {timeInput('end_s')}
                <span aria-hidden>s</span>
              </>
            ) : (
              <span>{words.times}</span>
            )}
            <IconButton
              data-repeatable
              {...named(t('regions.listen', words))}
              onClick={() => onListen(region)}
            >
              <ListenIcon fontSize="small" />
            </IconButton>
            {editable &&
              (region.proposed ? (
                // Without its own key, a press that applies a typed time would end as a click on Remove.
                <IconButton
                  key="confirm"
                  color="primary"
                  {...named(t('regions.confirm'))}
                  onClick={() => draft.adjust(region)}
                >
                  <ConfirmIcon fontSize="small" />
                </IconButton>
              ) : (
                <IconButton {...named(t('regions.remove', words))} onClick={() => draft.remove(region)}>
                  <RemoveIcon fontSize="small" />
                </IconButton>
              ))}
          </li>
        );
      })}
    </List>
  );
}
