import { Box } from '@mui/material';
import { useFieldValue } from 'react-admin';
import { type MessageKey, useT } from '../../i18n/index.ts';

/** A name, an email or a file name. In a table it is never broken in the middle: a very long one ends in an ellipsis. */
export function NameField({ source, empty }: { source: string; empty?: MessageKey }) {
  const t = useT();
  return <Name>{useFieldValue({ source }) || (empty && t(empty))}</Name>;
}

export const NameOrNotAvailableField = ({ source }: { source: string }) => (
  <NameField source={source} empty="common.notAvailable" />
);

export const Name = ({ children }: { children: string | null | undefined }) =>
  children && (
    <Box
      component="span"
      title={children}
      sx={{
        display: 'inline-block',
        verticalAlign: 'bottom',
        maxWidth: { sm: 'var(--name-width, 260px)' },
        overflow: 'hidden',
        textOverflow: 'ellipsis',
        whiteSpace: { sm: 'nowrap' },
      }}
    >
      {children}
    </Box>
  );
