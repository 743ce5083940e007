import UploadIcon from '@mui/icons-material/CloudUploadOutlined';
import { Button, Stack, Typography } from '@mui/material';
import { type ChangeEvent, useRef } from 'react';
import { limits } from '#contract/constants';
import { useT } from '../../i18n/index.ts';
import { fromInput, type PickedFile } from './pickedFiles.ts';
import { maxMegabytes } from './useUploads.ts';

interface Props {
  active: boolean;
  onPick: (files: PickedFile[]) => void;
  /** What it says, where it takes something other than recordings. */
  words?: { title: string; hint: string; chooseFiles: string };
}

export function DropZone({ active, onPick, words }: Props) {
  const t = useT();
  const files = useRef<HTMLInputElement>(null);
  const folder = useRef<HTMLInputElement>(null);

  function pick({ target }: ChangeEvent<HTMLInputElement>) {
    onPick(fromInput(target.files));
    target.value = '';
  }

  return (
    <Stack
      sx={{
        p: 2.5,
        gap: 0.5,
        alignItems: 'center',
        textAlign: 'center',
        border: '2px dashed',
        borderRadius: 1.5,
        borderColor: active ? 'primary.main' : 'divider',
        bgcolor: 'background.default',
      }}
    >
      <UploadIcon color="primary" fontSize="large" />
      <Typography sx={{ fontWeight: 580, overflowWrap: 'anywhere' }}>
        {words?.title ?? t('upload.drop')}
      </Typography>
      <Typography variant="body2" color="textSecondary">
        {words?.hint ?? t('upload.limits', { megabytes: maxMegabytes, minutes: limits.audioSeconds / 60 })}
      </Typography>
      <Stack direction="row" sx={{ mt: 1, gap: 1, flexWrap: 'wrap', justifyContent: 'center' }}>
        <Button size="small" variant="outlined" onClick={() => files.current?.click()}>
          {words?.chooseFiles ?? t('upload.chooseFiles')}
        </Button>
        <Button size="small" variant="outlined" onClick={() => folder.current?.click()}>
          {t('upload.chooseFolder')}
        </Button>
      </Stack>
      <input ref={files} type="file" hidden multiple onChange={pick} />
      <input ref={folder} type="file" hidden onChange={pick} {...{ webkitdirectory: '' }} />
    </Stack>
  );
}
