import type { Catalogue } from '../translate.ts';

export const recordings: Catalogue['recordings'] = {
  title: 'Todas las grabaciones',
  subtitle: 'Toda la colección, en cualquier estado.',
  allStatuses: 'Todos los estados',
  groups: { unreviewed: 'Sin revisar', reviewed: 'Revisadas', not_withdrawn: 'No retiradas' },
  flag: 'Aviso',
  band: '%{from}–%{to}',
  search: {
    label: 'Buscar',
    open: 'Buscar grabaciones',
    title: 'Resultados de la búsqueda',
    all: 'Buscar por ID, archivo o colaborador',
    own: 'Buscar por ID o archivo',
    subtitle: {
      all: 'Todas las grabaciones que coinciden.',
      own: 'Las grabaciones asignadas a ti que coinciden.',
    },
  },
};
