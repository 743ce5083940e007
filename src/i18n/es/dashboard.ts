import type { Catalogue } from '../translate.ts';

export const dashboard: Catalogue['dashboard'] = {
  qa: {
    start: 'Empezar a revisar',
    selfFeed: 'Empieza a revisar y recibirás grabaciones de la cola.',
    title: 'Grabaciones por revisar',
    titleWithCount: 'Grabaciones por revisar (%{count})',
    subtitle: 'Asignadas a ti, las más antiguas primero.',
    empty: 'No tienes grabaciones asignadas para revisar.',
    open: 'Reproducir y revisar',
  },
  setup: {
    title: 'Prepara tu colección',
    progress: '%{done} de %{total}',
    done: 'Hecho',
    steps: {
      categories: 'Elige las categorías que recopilar',
      reviewers: 'Añade un revisor',
      recordings: 'Añade las primeras grabaciones',
      rates: 'Fija la tarifa por aprobación',
    },
  },
  admin: {
    title: 'Panel',
    metrics: 'Resumen de cifras clave',
    inQueue: 'En cola',
    reviewedToday: 'Revisadas hoy',
    decisions: 'Todas las decisiones',
    approved: '%{rate} aprobadas',
    rejected: '%{rate} rechazadas',
    summaryFailed: 'No se pudo obtener el resumen del panel.',
    activity: 'Actividad reciente',
    noActivity: 'Aún no hay decisiones.',
    time: 'Hora',
    recordings: 'Todas las grabaciones',
  },
};
