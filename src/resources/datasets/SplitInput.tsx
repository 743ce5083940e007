import type { DatasetChoice } from '#contract/api/dataset';
import { SelectFilterInput } from '../../components/inputs/index.ts';
import type { MessageKey } from '../../i18n/index.ts';

type Shares = DatasetChoice['split'];

const usualSplits = ['80 / 10 / 10', '70 / 15 / 15', '90 / 5 / 5', '80 / 0 / 20'];

/** A split is text in a form, such as '80 / 10 / 10', and three numbers in a request. */
export const splitText = (shares: Shares) => shares?.join(' / ') ?? '';
export const sharesOf = (text: string | null | undefined) =>
  text ? (text.split('/').map(Number) as Shares) : undefined;

/** Offers the usual splits, and `also`, which a command may have chosen. */
export function SplitInput({ hint, also }: { hint: MessageKey | false; also?: Shares }) {
  const splits = new Set(also ? [...usualSplits, splitText(also)] : usualSplits);
  return (
    <SelectFilterInput
      source="split"
      label="dataset.split"
      emptyText="dataset.noSplit"
      hint={hint}
      choices={[...splits].map((id) => ({ id }))}
      optionText={({ id }) => id}
    />
  );
}
