import type { Target } from '#contract/api/targets';
import type { Role } from '#contract/roles';
import { Badge } from '../../components/Badge.tsx';
import { useFormat, useT } from '../../i18n/index.ts';
import { displayName } from '../categories/index.ts';

const mostDecimals = 6;

/** The fewest decimals, from `fewest`, at which the rounded value is good enough. */
function decimalsFor(value: number, fewest: number, isEnough: (rounded: number) => boolean) {
  let decimals = fewest;
  while (decimals < mostDecimals && !isEnough(Number(value.toFixed(decimals)))) decimals++;
  return decimals;
}

/** A target is shown as it was typed. Any other value gets the decimals that it needs to differ from the target. */
function decimalsBeside(target: number, value: number) {
  const exact = decimalsFor(target, 0, (rounded) => rounded === target);
  if (value === target) return exact;
  const isOnItsSide = (rounded: number) => Math.sign(rounded - target) === Math.sign(value - target);
  return decimalsFor(value, Number.isInteger(value) ? 0 : 1, isOnItsSide);
}

export function useTargetText() {
  const t = useT();
  const format = useFormat();
  return {
    name({ target_type, name }: Target) {
      if (target_type === 'role') return t(`users.roles.${name as Role}`);
      return target_type === 'category' ? displayName(name, t) : name;
    },
    value({ metric, target_value }: Target, value: number | null) {
      if (value === null) return t('common.notAvailable');
      const decimals = decimalsBeside(target_value, value);
      if (metric === 'items_per_day') return t('targets.perDay', { value: format.number(value, decimals) });
      return metric === 'approval_rate' ? format.percent(value, decimals) : format.seconds(value, decimals);
    },
  };
}

/** The actual value, and whether it meets the target. */
export function TargetOutcome({ target }: { target: Target }) {
  const t = useT();
  return (
    <span style={{ display: 'inline-flex', alignItems: 'center', gap: 8, whiteSpace: 'nowrap' }}>
      {useTargetText().value(target, target.actual_value)}
      {target.met !== null && (
        <Badge tone={target.met ? 'success' : 'warning'}>
          {t(target.met ? 'targets.met' : 'targets.missed')}
        </Badge>
      )}
    </span>
  );
}
