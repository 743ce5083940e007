import type { Catalogue } from '../translate.ts';

export const lists: Catalogue['lists'] = {
  csv: {
    export: 'Exportar CSV',
    progress: 'Detener la exportación (%{done} de %{total})',
    failed: 'No se pudo exportar la lista.',
  },
  selected: 'Selección: %{smart_count}',
  empty: 'Aún no hay nada.',
  directOnly: 'Sin subcategorías',
  copy: 'Copiar',
  copied: 'Copiado al portapapeles',
  copyFailed: 'No se pudo copiar',
};
