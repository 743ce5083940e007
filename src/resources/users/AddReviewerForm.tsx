import AddIcon from '@mui/icons-material/PersonAddAltOutlined';
import { Button, Stack, TextField } from '@mui/material';
import { type SubmitEvent, useState } from 'react';
import { useT } from '../../i18n/index.ts';
import { useAddReviewer } from './useAddReviewer.ts';

export function AddReviewerForm() {
  const t = useT();
  const [email, setEmail] = useState('');
  const [invalid, setInvalid] = useState(false);
  const { mutate, isPending } = useAddReviewer();

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (!event.currentTarget.checkValidity()) setInvalid(true);
    else mutate(email.trim(), { onSuccess: (added) => added && setEmail('') });
  }

  return (
    <Stack
      component="form"
      noValidate
      onSubmit={submit}
      direction="row"
      sx={{ p: 2, gap: 1.5, flexWrap: 'wrap', alignItems: 'flex-start' }}
    >
      <TextField
        type="email"
        label={t('reviewers.add.email')}
        value={email}
        error={invalid}
        helperText={invalid && t('reviewers.add.invalid')}
        onChange={(event) => {
          setEmail(event.target.value);
          setInvalid(false);
        }}
        slotProps={{ htmlInput: { required: true, autoComplete: 'off' } }}
        sx={{ width: { xs: '100%', sm: 340 } }}
      />
      <Button type="submit" variant="contained" startIcon={<AddIcon />} disabled={isPending}>
        {t('reviewers.add.action')}
      </Button>
    </Stack>
  );
}
