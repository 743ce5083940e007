import type { Catalogue } from '../translate.ts';

export const dataset: Catalogue['dataset'] = {
  button: 'Exportar conjunto de datos',
  text: 'Todas las grabaciones aprobadas que coincidan, en un ZIP con el formato audiofolder de Hugging Face y su ficha de datos.',
  filtered: 'Solo se exportan las grabaciones que coinciden con los filtros de la lista.',
  unfiltered: 'La lista no tiene filtros, así que se exportan todas las grabaciones aprobadas.',
  split: 'Entrenamiento / validación / prueba',
  noSplit: 'Sin dividir',
  splitHelp: 'Cada colaborador, y cada grupo de duplicados, queda en una sola parte.',
  wav: 'Convertir todo a WAV de 16 bits',
  tags: 'Los originales conservan sus metadatos internos, que pueden incluir una posición GPS o el nombre del propietario. El WAV no los lleva.',
  sourceNames: 'Añadir el ID externo y el nombre original del archivo',
  freeMetadata: 'Añadir los metadatos de los colaboradores, que pueden ser personales',
  start: 'Exportar',
  waiting: 'Esperando a que el navegador inicie la descarga...',
  link: 'Iníciala tú',
  progress: '%{done} de %{total} grabaciones',
  progressFailed: 'No se pudo leer el progreso de la descarga.',
  background: 'La descarga continúa aunque cierres esto.',
  done: 'Se exportó %{count} grabación. |||| Se exportaron %{count} grabaciones.',
  failed: 'No se pudo exportar el conjunto de datos.',
};
