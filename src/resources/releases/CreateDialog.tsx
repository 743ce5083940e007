import { useState } from 'react';
import { maxLength, TextInput } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import type { Release } from '#contract/api/releases';
import { releaseLimits, releaseNamePattern } from '#contract/releases';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { FormDialog } from '../../components/FormDialog.tsx';
import { notBlank } from '../../components/inputs/index.ts';
import type { RecordingFilter } from '../../components/listLink.ts';
import { Report } from '../../components/Report.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { AudioInputs, ContentInputs, SplitInputs } from './choiceInputs.tsx';
import {
  firstChoices,
  formValuesOf,
  hasParts,
  isFilterWhole,
  isNarrowed,
  nameAfter,
  newReleaseOf,
  type ReleaseForm,
  type Selection,
  selectionOf,
} from './releaseForm.ts';
import { releasePath } from './ReleaseLinks.tsx';
import { SourceInput, type SourceChoice } from './SourceInput.tsx';
import { useReleases } from './useReleases.ts';

export interface CreateProps {
  /** The filter of the list that the dialog was opened from. */
  filter?: RecordingFilter;
  /** A release that failed. The form starts from its name and choices, and not from the last release's. */
  retry?: Release;
}

type Props = CreateProps & { onClose: () => void };

const validateName = [
  notBlank(),
  maxLength(releaseLimits.nameLength),
  (name: string) => (releaseNamePattern.test(name.trim()) ? undefined : 'releases.create.badName'),
];
const everything: Selection = { filter: {} };

/** The form starts from the last release's choices, so it waits for the list of releases. */
export function CreateDialog(props: Props) {
  const t = useT();
  const releases = useReleases();
  if (releases.data) return <CreateForm {...props} releases={releases.data.data} />;
  return (
    <ActionDialog size="sm" title={t('releases.create.button')} onClose={props.onClose}>
      <Report query={releases} failure="releases.listFailed">
        {() => null}
      </Report>
    </ActionDialog>
  );
}

function CreateForm({ filter, retry, releases, onClose }: Props & { releases: Release[] }) {
  const t = useT();
  const navigate = useNavigate();
  const { call } = useConsoleData();
  // A refusal reads the releases again. What the form started from must not change under the admin's hands.
  const [earlier] = useState(retry ?? releases[0]);
  const isFirstSplit = !releases.some(({ choices }) => choices.split);

  const sources: SourceChoice[] = [];
  if (filter && hasParts(filter))
    sources.push({ id: 'list', name: t('releases.create.fromList'), selection: { filter } });
  if (earlier && isNarrowed(selectionOf(earlier)) && isFilterWhole(earlier)) {
    const name = t('releases.create.fromEarlier', { name: earlier.name });
    sources.push({ id: 'earlier', name, selection: selectionOf(earlier) });
  }
  sources.push({ id: 'all', name: t('releases.everything'), selection: everything });

  const [values] = useState(() => ({
    ...formValuesOf(earlier?.choices ?? firstChoices),
    name: retry?.name ?? nameAfter(earlier),
    // A list with no filter shows every recording, so that is what its button means.
    source: filter && !hasParts(filter) ? 'all' : sources[0]?.id,
  }));

  const create = useCommand(
    (form: ReleaseForm) => {
      const selection = sources.find(({ id }) => id === form.source)?.selection ?? everything;
      return call('POST /admin/releases', {
        query: selection.filter,
        body: newReleaseOf(form, selection, isFirstSplit),
      });
    },
    {
      failure: 'releases.create.failed',
      onDone({ id }) {
        onClose();
        return navigate(releasePath(id));
      },
    },
  );

  return (
    <FormDialog<ReleaseForm>
      size="sm"
      title={t('releases.create.button')}
      text={
        earlier && !retry ? t('releases.create.textAfter', { name: earlier.name }) : t('releases.create.text')
      }
      values={values}
      command={create}
      submit={{ label: t('releases.create.confirm') }}
      onClose={onClose}
    >
      <TextInput source="name" label="forms.name" helperText={false} validate={validateName} />
      <SourceInput sources={sources} />
      <SplitInputs earlier={earlier?.choices} isFirstSplit={isFirstSplit} />
      <AudioInputs earlier={earlier?.choices} />
      <ContentInputs />
    </FormDialog>
  );
}
