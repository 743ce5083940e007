import type { Catalogue } from '../translate.ts';

export const recordings: Catalogue['recordings'] = {
  title: 'Todas las grabaciones',
  subtitle: 'Toda la colección, en cualquier estado.',
  allStatuses: 'Todos los estados',
  groups: { unreviewed: 'Sin revisar', reviewed: 'Revisadas', not_withdrawn: 'No retiradas' },
  listen: 'Escuchar',
  play: 'Reproducir %{id}',
  pause: 'Pausar %{id}',
  filters: {
    minDuration: 'Duración mín. (s)',
    maxDuration: 'Duración máx. (s)',
    minLoudness: 'Sonoridad mín. (LUFS)',
    maxLoudness: 'Sonoridad máx. (LUFS)',
    minConfidence: 'Confianza mín. (%)',
    maxConfidence: 'Confianza máx. (%)',
    sampleRate: 'Muestreo (Hz)',
    metadata: 'Metadatos (clave:valor)',
    decidedBy: 'Decidida por',
    inBulk: 'Decididas en bloque',
  },
  band: '%{from}–%{to}',
  search: {
    label: 'Buscar',
    open: 'Buscar grabaciones',
    title: 'Resultados de la búsqueda',
    all: 'ID, archivo, colaborador o metadatos',
    own: 'Buscar por ID o archivo',
    subtitle: {
      all: 'Todas las grabaciones que coinciden.',
      own: 'Las grabaciones asignadas a ti que coinciden.',
    },
  },
};
