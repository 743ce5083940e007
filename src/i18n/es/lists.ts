import type { Catalogue } from '../translate.ts';

export const lists: Catalogue['lists'] = {
  csv: {
    export: 'Exportar CSV',
    progress: 'Detener la exportación (%{done} de %{total})',
    failed: 'No se pudo exportar la lista.',
  },
  filters: 'Filtros activos',
  removeFilter: 'Quitar el filtro: %{filter}',
  chip: '%{name}: %{value}',
  directOnly: 'Sin subcategorías',
  from: 'Desde',
  until: 'Hasta',
  copy: 'Copiar',
  copied: 'Copiado al portapapeles',
  copyFailed: 'No se pudo copiar',
};
