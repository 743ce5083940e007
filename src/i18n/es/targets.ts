import type { Catalogue } from '../translate.ts';

export const targets: Catalogue['targets'] = {
  title: 'Objetivos de rendimiento',
  subtitle: 'Cada objetivo junto a lo logrado en las fechas elegidas.',
  add: 'Añadir fila',
  addTitle: 'Añadir un objetivo',
  editTitle: 'Editar el objetivo',
  label: '%{metric} de %{name}',
  empty: 'Aún no hay objetivos de rendimiento.',
  type: 'Tipo de objetivo',
  types: { user: 'Usuario', role: 'Rol', category: 'Categoría' },
  metric: 'Métrica',
  metrics: {
    items_per_day: 'Revisiones',
    approval_rate: 'Tasa de aprobación',
    avg_review_seconds: 'Tiempo medio de revisión',
  },
  hints: {
    items_per_day: 'Al menos esta cantidad al día. En un rol, por cada miembro.',
    approval_rate: 'Al menos este porcentaje.',
    avg_review_seconds: 'Como máximo estos segundos.',
  },
  perDay: '%{value} al día',
  value: 'Valor objetivo',
  actual: 'Real',
  met: 'Cumplido',
  missed: 'No cumplido',
};
