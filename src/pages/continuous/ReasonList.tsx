import { alpha, styled } from '@mui/material';
import { type RejectionReason, rejectionReasons } from '#contract/constants';
import { Key } from '../../components/Key.tsx';
import { useT } from '../../i18n/index.ts';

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
  cursor: 'pointer',
  '& kbd': { color: palette.text.secondary },
  '&:hover, &[data-suggested=true]': {
    color: palette.error.main,
    background: alpha(palette.error.main, 0.09),
  },
  '&:focus-visible': { outline: `2px solid ${palette.primary.main}`, outlineOffset: -2 },
  '@media (pointer: coarse)': { minHeight: 46 },
}));

export interface ReasonListProps {
  /** The reason to highlight, because one of the clip's flags suggests it. */
  suggested?: RejectionReason;
  onReject: (reason: RejectionReason) => void;
}

export function ReasonList({ suggested, onReject }: ReasonListProps) {
  const t = useT();
  return (
    <div role="group" aria-label={t('continuous.rejectAs')}>
      {rejectionReasons.map((reason, index) => (
        <Reason
          key={reason}
          type="button"
          data-suggested={reason === suggested}
          aria-keyshortcuts={String(index + 1)}
          onClick={() => onReject(reason)}
        >
          {t(`review.reasons.${reason}`)}
          <Key aria-hidden>{index + 1}</Key>
        </Reason>
      ))}
    </div>
  );
}
