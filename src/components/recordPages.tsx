import { Button, Card, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import {
  CreateBase,
  EditBase,
  Form,
  HttpError,
  SaveButton,
  type TransformData,
  useEditContext,
  useNotify,
  useRedirect,
  useRefresh,
  useResourceContext,
} from 'react-admin';
import { type MessageKey, useErrorText, useT } from '../i18n/index.ts';
import { BackButton } from './BackButton.tsx';
import { PageHeader } from './PageHeader.tsx';
import { ErrorState, LoadingState } from './states.tsx';
import { useGoBack } from './useGoBack.ts';

interface Props {
  title: MessageKey;
  subtitle?: ReactNode;
  /** The values that the form has besides the record's. */
  defaultValues?: object | ((record: never) => object);
  /** Turns the form's values into what is sent. */
  transform?: TransformData;
  /** The field that must be unique, at which a 409 is shown. */
  uniqueField?: string;
  /** react-admin's inputs. */
  children: ReactNode;
}

export const CreatePage = ({ transform, uniqueField, defaultValues, children, ...frame }: Props) => (
  <CreateBase mutationOptions={useSaving(uniqueField)} transform={transform}>
    <Frame {...frame}>
      <Fields defaultValues={defaultValues}>{children}</Fields>
    </Frame>
  </CreateBase>
);

// A failure to load is shown in place of the form.
const queryOptions = { onError: () => undefined };

export const EditPage = ({ transform, uniqueField, defaultValues, children, ...frame }: Props) => (
  <EditBase
    mutationMode="pessimistic"
    mutationOptions={useSaving(uniqueField)}
    queryOptions={queryOptions}
    transform={transform}
  >
    <Frame {...frame}>
      <WhenLoaded>
        <Fields defaultValues={defaultValues}>{children}</Fields>
      </WhenLoaded>
    </Frame>
  </EditBase>
);

/** Returns to the screen that the form was opened from, or else to the resource's list. */
function useLeave() {
  const redirect = useRedirect();
  const resource = useResourceContext();
  return useGoBack(() => redirect('list', resource));
}

function useSaving(uniqueField?: string) {
  const notify = useNotify();
  const refresh = useRefresh();
  const errorText = useErrorText();
  const leave = useLeave();
  return {
    onSuccess() {
      notify('forms.saved', { type: 'success' });
      refresh();
      leave();
    },
    onError(error: unknown) {
      if (uniqueField && error instanceof HttpError && error.status === 409)
        error.body.errors = { [uniqueField]: error.message };
      // The form shows a complaint about one of its fields at that field.
      if (error instanceof HttpError && error.body?.errors) return;
      notify(errorText(error, 'forms.saveFailed'), { type: 'error' });
    },
  };
}

const Frame = ({ title, subtitle, children }: Props) => (
  <>
    <PageHeader title={useT()(title)} subtitle={subtitle} back={<BackButton />} />
    <Card sx={{ maxWidth: 640, p: { xs: 2, sm: 3 } }}>{children}</Card>
  </>
);

function WhenLoaded({ children }: { children: ReactNode }) {
  const { record, error, refetch } = useEditContext();
  if (error) return <ErrorState message="common.loadFailed" error={error} onRetry={refetch} />;
  return record ? children : <LoadingState />;
}

// The record may be loaded again while someone types, which must not replace what they have typed.
const resetOptions = { keepDirtyValues: true };

const Fields = ({ defaultValues, children }: Pick<Props, 'defaultValues' | 'children'>) => (
  <Form noValidate defaultValues={defaultValues} resetOptions={resetOptions}>
    <Stack sx={{ gap: 2, '& .ra-input, & .ra-input .MuiFormControl-root': { my: 0 } }}>{children}</Stack>
    <Stack direction="row" sx={{ gap: 1, mt: 2 }}>
      <SaveButton label="forms.save" icon={<></>} />
      <Button color="inherit" onClick={useLeave()}>
        {useT()('common.cancel')}
      </Button>
    </Stack>
  </Form>
);
