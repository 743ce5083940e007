import type { Event } from '#contract/api/events';
import { useBackend } from '../../dataProvider/index.ts';
import { type MessageKey, useFormat, useT } from '../../i18n/index.ts';
import { describeChanges } from './describeChanges.ts';
import { factWords, type Wording } from './factWords.ts';

/** Tells an event in whole sentences, with its facts. Who did it, and when, is shown beside them. */
export function describeEvent(event: Event, wording: Wording) {
  const { t } = wording;
  const { type, facts } = event;
  const words = factWords(event, wording);

  /** Gives the sentence only if every fact that it names is known. An old or erased event may lack some. */
  function sentence(key: MessageKey) {
    const named = [...t(key).matchAll(/%\{(\w+)\}/g)];
    return named.every(([, name = '']) => name in words) ? t(key, words) : undefined;
  }

  const decidedAnew = (type === 'overturned' || type === 'disagreement_settled') && facts.decision;
  return [
    sentence(facts.merged ? 'audit.movedByMerge' : `audit.sentences.${type}`) ?? `${t(`events.${type}`)}.`,
    decidedAnew && (sentence(`audit.now.${decidedAnew}`) ?? t('audit.now.rejectedOnly')),
    ...describeChanges(event, wording),
    sentence('audit.facts.fromReason'),
    sentence('audit.facts.mutesAdded'),
    sentence('audit.facts.mutesRemoved'),
    sentence('audit.facts.notes'),
    sentence('audit.facts.cause'),
    sentence('audit.facts.reversed'),
    sentence('audit.facts.credited'),
    facts.method && facts.method !== 'single' && t(`audit.facts.${facts.method}`),
  ]
    .filter(Boolean)
    .join(' ');
}

export function useEventText() {
  const wording = { t: useT(), format: useFormat(), currency: useBackend().currency };
  return (event: Event) => describeEvent(event, wording);
}
