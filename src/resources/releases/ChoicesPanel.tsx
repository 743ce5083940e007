import type { Release } from '#contract/api/releases';
import { DescriptionList } from '../../components/DescriptionList.tsx';
import { Panel } from '../../components/Panel.tsx';
import { useFormat, useT } from '../../i18n/index.ts';
import { splitText } from '../datasets/index.ts';
import { SelectionSummary } from './SelectionSummary.tsx';
import { selectionOf } from './releaseForm.ts';
import { audioText } from './wording.ts';

/** Says what a release was made from, and with which choices. */
export function ChoicesPanel({ release }: { release: Release }) {
  const t = useT();
  const format = useFormat();
  const { split, seed, metadata_keys, source_names, without_speech } = release.choices;
  return (
    <Panel title={t('releases.choices.title')}>
      <DescriptionList
        items={[
          [t('releases.recordings'), <SelectionSummary selection={selectionOf(release)} />],
          [t('releases.choices.split'), splitText(split) || t('dataset.noSplit')],
          [t('releases.choices.seed'), seed === '' ? t('releases.choices.emptySeed') : seed],
          [t('releases.audio'), audioText(release.choices, t, format)],
          [
            t('releases.choices.speech'),
            t(without_speech ? 'releases.choices.leftOut' : 'releases.choices.included'),
          ],
          [
            t('releases.choices.sourceNames'),
            t(source_names ? 'releases.choices.included' : 'releases.choices.leftOut'),
          ],
          [t('releases.choices.metadataKeys'), metadata_keys?.join(', ')],
        ]}
      />
    </Panel>
  );
}
