import { alpha, styled } from '@mui/material';
import { Key } from '../../components/Key.tsx';
import { useT } from '../../i18n/index.ts';
import { reasonLabel } from '../../resources/rejection-reasons/index.ts';

const Reason = styled('button')(({ theme: { palette, typography } }) => ({
  ...typography.body2,
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: 8,
  width: '100%',
  minHeight: 32,
  padding: '0 10px',
  border: 0,
  borderRadius: 6,
  color: palette.text.primary,
  background: 'none',
  textAlign: 'start',
  overflowWrap: 'anywhere',
  cursor: 'pointer',
  '& kbd': { color: palette.text.secondary },
  '& span': { display: 'flex', gap: 4, flexShrink: 0 },
  '&:hover, &[data-suggested=true]': {
    color: palette.error.main,
    background: alpha(palette.error.main, 0.09),
  },
  '&:focus-visible': { outline: `2px solid ${palette.primary.main}`, outlineOffset: -2 },
  '@media (pointer: coarse)': { minHeight: 46 },
}));

export interface ReasonListProps {
  reasons: string[];
  /** The reason to highlight, because one of the clip's flags suggests it. */
  suggested?: string;
  onReject: (reason: string) => void;
}

/** The first nine reasons have a digit each. The next nine take 0, which lists them, and then a digit. */
function keysOf(index: number, inDialog: boolean) {
  if (index < 9) return [index + 1];
  return index < 18 && !inDialog ? [0, index - 8] : [];
}

export function ReasonList({
  reasons,
  suggested,
  onReject,
  inDialog = false,
}: ReasonListProps & { inDialog?: boolean }) {
  const t = useT();
  return (
    <div role="group" aria-label={t('continuous.rejectAs')}>
      {reasons.map((reason, index) => (
        <Reason
          key={reason}
          type="button"
          data-suggested={reason === suggested}
          aria-keyshortcuts={index < 9 ? String(index + 1) : undefined}
          onClick={() => onReject(reason)}
        >
          {reasonLabel(reason, t)}
          <span aria-hidden>
            {keysOf(index, inDialog).map((key) => (
              <Key key={key}>{key}</Key>
            ))}
          </span>
        </Reason>
      ))}
    </div>
  );
}
