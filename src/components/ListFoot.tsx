import { Box } from '@mui/material';
import { useListContext } from 'react-admin';
import { ExportCsvButton } from './ExportCsvButton.tsx';
import { Pager } from './Pager.tsx';

/** Paging and CSV export for a list that has no page header of its own. */
export function ListFoot() {
  const { total } = useListContext();
  if (!total) return null;
  return (
    <>
      <Pager steps="adjacent" hideSinglePage />
      <Box sx={{ px: 1.5, py: 0.5, textAlign: 'right', borderTop: 1, borderColor: 'divider' }}>
        <ExportCsvButton />
      </Box>
    </>
  );
}
