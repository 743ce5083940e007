import { Button, Card, Stack } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { CreateBase, EditBase, Form, SaveButton, useEditContext, useResourceContext } from 'react-admin';
import { toast } from 'react-hot-toast';
import { Link, useNavigate } from 'react-router-dom';
import { type MessageKey, useErrorText, useT } from '../i18n/index.ts';
import { BackButton } from './BackButton.tsx';
import { PageHeader } from './PageHeader.tsx';
import { ErrorState, LoadingState } from './states.tsx';

interface Props {
  title: MessageKey;
  /** react-admin's inputs. */
  children: ReactNode;
}

export const CreatePage = ({ title, children }: Props) => (
  <CreateBase mutationOptions={useSaving()}>
    <Frame title={title}>
      <Fields>{children}</Fields>
    </Frame>
  </CreateBase>
);

// A refetch would replace what is being typed. A failure to load is shown in place of the form.
const queryOptions = { refetchOnWindowFocus: false, onError: () => undefined };

export const EditPage = ({ title, children }: Props) => (
  <EditBase
    mutationMode="pessimistic"
    mutationOptions={useSaving()}
    queryOptions={queryOptions}
    redirectOnError={false}
  >
    <Frame title={title}>
      <LoadedFields>{children}</LoadedFields>
    </Frame>
  </EditBase>
);

function useSaving() {
  const t = useT();
  const errorText = useErrorText();
  const resource = useResourceContext();
  const queryClient = useQueryClient();
  const navigate = useNavigate();
  return {
    onSuccess() {
      toast.success(t('forms.saved'));
      void queryClient.invalidateQueries({ queryKey: [resource] });
      void navigate(`/${resource}`);
    },
    onError: (error: unknown) => void toast.error(errorText(error, 'forms.saveFailed')),
  };
}

const Frame = ({ title, children }: Props) => (
  <>
    <PageHeader title={useT()(title)} back={<BackButton />} />
    <Card sx={{ maxWidth: 640, p: { xs: 2, sm: 3 } }}>{children}</Card>
  </>
);

function LoadedFields({ children }: { children: ReactNode }) {
  const { record, error, refetch } = useEditContext();
  if (error) return <ErrorState message="common.loadFailed" error={error} onRetry={refetch} />;
  return record ? <Fields>{children}</Fields> : <LoadingState />;
}

const Fields = ({ children }: { children: ReactNode }) => (
  <Form noValidate>
    <Stack sx={{ gap: 2 }}>{children}</Stack>
    <Stack direction="row" sx={{ gap: 1, mt: 2 }}>
      <SaveButton label="forms.save" icon={<></>} sx={{ '& .MuiButton-startIcon': { display: 'none' } }} />
      <Button color="inherit" component={Link} to={`/${useResourceContext()}`}>
        {useT()('common.cancel')}
      </Button>
    </Stack>
  </Form>
);
