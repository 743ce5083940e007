import type { Catalogue } from '../translate.ts';

export const reviewed: Catalogue['reviewed'] = {
  title: 'Panel de revisiones',
  subtitle: { all: 'Todas las decisiones, listas para exportar.', own: 'Las decisiones que has tomado.' },
  allDecisions: 'Todas las decisiones',
  reviewer: 'Revisor',
  date: 'Fecha de revisión',
  reasonAndNotes: 'Motivo/Notas',
  inBulk: 'En bloque',
  empty: 'Aún no hay grabaciones revisadas.',
  failed: 'No se pudieron cargar las revisiones. Inténtalo más tarde.',
  export: {
    audio: 'Incluir recording.wav',
    metadata: 'Incluir metadata.json',
    button: 'Exportar la selección (%{count})',
    none: 'Selecciona lo que quieres exportar.',
    tooMany: 'No se pueden exportar más de 100 envíos a la vez. Reduce la selección.',
    failed: 'No se pudieron exportar los envíos. Inténtalo de nuevo.',
  },
};
