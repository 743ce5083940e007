import { Button, Dialog, DialogActions, DialogContent, DialogTitle, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { Form, useNotify } from 'react-admin';
import { useT } from '../../i18n/index.ts';
import { CategoryFilterInput } from '../categories/index.ts';
import { DropZone } from './DropZone.tsx';
import { LeaveUploadDialog } from './LeaveUploadDialog.tsx';
import { folderOf, fromDrop } from './pickedFiles.ts';
import { UploadResults } from './UploadResults.tsx';
import { useFileDrop } from './useFileDrop.ts';
import { isUnfinished, isUnsent, useUploads } from './useUploads.ts';

const noCategory = { category_id: '' };
const active = { archived: false };

/** Also opens by itself when files are dragged over the page. */
export function UploadDialog({
  open,
  onOpenChange,
}: {
  open: boolean;
  onOpenChange: (open: boolean) => void;
}) {
  const t = useT();
  const notify = useNotify();
  const { uploads, ignored, running, busy, add, start, stop, clear } = useUploads();
  const [categoryId, setCategoryId] = useState<string>();
  const hovering = useFileDrop((transfer) => {
    onOpenChange(true);
    fromDrop(transfer).then(add, () => notify('upload.unreadable', { type: 'error' }));
  });

  const unsent = uploads.filter(isUnsent);
  const needsCategory = !categoryId && unsent.some((upload) => !folderOf(upload));

  function close() {
    if (running) return;
    onOpenChange(false);
    setCategoryId(undefined);
    clear();
  }

  return (
    <Dialog
      open={open || hovering}
      onClose={close}
      fullWidth
      maxWidth="sm"
      slotProps={{ paper: { sx: { m: 2, width: '100%' } } }}
    >
      <DialogTitle>{t('upload.open')}</DialogTitle>
      <DialogContent>
        <Stack spacing={2.5}>
          <DropZone active={hovering} onPick={add} />
          <Form defaultValues={noCategory}>
            <CategoryFilterInput
              source="category_id"
              filter={active}
              emptyText="upload.byFolder"
              hint={!categoryId && (needsCategory ? 'upload.needsCategory' : 'upload.categoryHint')}
              error={needsCategory}
              disabled={running}
              onChange={(event) => setCategoryId(event.target.value || undefined)}
            />
          </Form>
          {ignored > 0 && (
            <Typography variant="body2" color="textSecondary">
              {t('upload.ignored', { smart_count: ignored })}
            </Typography>
          )}
          {uploads.length > 0 && <UploadResults uploads={uploads} />}
        </Stack>
      </DialogContent>
      <DialogActions>
        <Button color="inherit" onClick={running ? stop : close}>
          {t(running ? 'upload.stop' : 'common.close')}
        </Button>
        {unsent.length > 0 && (
          <Button variant="contained" disabled={needsCategory || busy} onClick={() => start(categoryId)}>
            {t('upload.start', { smart_count: unsent.length })}
          </Button>
        )}
      </DialogActions>
      {running && <LeaveUploadDialog remaining={uploads.filter(isUnfinished).length} />}
    </Dialog>
  );
}
