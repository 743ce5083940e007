import AddIcon from '@mui/icons-material/PersonAddAltOutlined';
import { Button, Stack } from '@mui/material';
import { useState } from 'react';
import { email, Form, TextInput } from 'react-admin';
import { notBlank } from '../../components/inputs/index.ts';
import { useT } from '../../i18n/index.ts';
import { useAddReviewer } from './useAddReviewer.ts';

const validate = [notBlank('reviewers.add.invalid'), email('reviewers.add.invalid')];

export function AddReviewerForm() {
  const t = useT();
  // Each reviewer that is added starts a new, empty form.
  const [added, setAdded] = useState(0);
  const add = useAddReviewer(() => setAdded(added + 1));

  return (
    <Form
      key={added}
      noValidate
      disableInvalidFormNotification
      onSubmit={(values: { email?: string }) => add.submit(values.email ?? '')}
    >
      <Stack direction="row" sx={{ p: 2, gap: 1.5, flexWrap: 'wrap', alignItems: 'flex-start' }}>
        <TextInput
          source="email"
          type="email"
          label={<span>{t('reviewers.add.email')}</span>}
          helperText={false}
          validate={validate}
          autoComplete="off"
          autoFocus={added > 0}
          sx={{ m: 0, width: { xs: '100%', sm: 340 } }}
        />
        <Button type="submit" variant="contained" startIcon={<AddIcon />} disabled={add.isPending}>
          {t('reviewers.add.action')}
        </Button>
      </Stack>
    </Form>
  );
}
