import type { Catalogue } from '../translate.ts';

export const queue: Catalogue['queue'] = {
  title: 'Gestión de la cola de revisión',
  subtitle: 'Reparte las grabaciones que llegan entre tus revisores.',
  tabs: { pending: 'Sin asignar', under_review: 'Asignadas' },
  empty: {
    pending: 'No hay envíos pendientes de asignar.',
    under_review: 'No hay envíos pendientes de revisar.',
  },
  reviewer: 'Revisor',
  reviewerLoad: '%{email} (%{count} por revisar)',
  noReviewers: 'No hay revisores disponibles',
  reviewersFailed: 'No se pudieron obtener los revisores.',
  assign: 'Asignar',
  reassign: 'Reasignar',
  unassign: 'Desasignar la selección',
  autoAssign: 'Asignación automática',
  selectToAssign: 'Selecciona envíos y un revisor disponible.',
  selectToUnassign: 'Selecciona los envíos que quieres desasignar.',
  nothingToAutoAssign: 'En esta página no hay envíos que asignar automáticamente.',
  confirm: {
    title: 'Confirmar la asignación automática',
    selected:
      '¿Repartir los envíos seleccionados (%{count}) entre los revisores disponibles para igualar su carga?',
    page: '¿Repartir los envíos de esta página (%{count}) entre los revisores disponibles para igualar su carga?',
    skip: 'No volver a mostrar',
  },
  outcome: {
    assign: {
      done: 'Envíos asignados: %{count}.',
      partial: 'Envíos que no se pudieron asignar: %{count}.',
      failed: 'No se pudieron asignar los envíos.',
    },
    unassign: {
      done: 'Envíos desasignados: %{count}.',
      partial: 'Envíos que no se pudieron desasignar: %{count}.',
      failed: 'No se pudieron desasignar los envíos.',
    },
    auto: {
      done: 'Envíos asignados: %{count}.',
      partial: 'Envíos que no se pudieron asignar automáticamente: %{count}.',
      failed: 'No se pudieron asignar los envíos automáticamente.',
    },
  },
  flag: 'Aviso',
  noFlags: 'Sin avisos',
  anyFlag: 'Con o sin aviso',
  contributor: {
    noMatch: 'Ningún colaborador coincide.',
    clear: 'Cualquier colaborador',
    list: 'Mostrar los colaboradores',
  },
  reject: {
    button: 'Rechazar la selección',
    none: 'Selecciona los envíos que quieres rechazar.',
  },
  selfFeed: {
    on: 'Ahora las grabaciones se asignan automáticamente.',
    off: 'Ahora los revisores solo reciben el trabajo que les asignes.',
  },
  matching: {
    button: 'Asignar todo lo filtrado',
    needsReviewer: 'Selecciona un revisor disponible.',
    title: '¿Asignar todo lo que coincide?',
    toReviewer:
      '¿Asignar a %{email} todos los envíos que coinciden con los filtros (%{count}), de todas las páginas?',
    shared:
      '¿Repartir todos los envíos que coinciden con los filtros (%{count}), de todas las páginas, entre los revisores disponibles para igualar su carga?',
    confirm: 'Asignar %{count}',
  },
  leftOut: 'Quedaron como estaban',
};
