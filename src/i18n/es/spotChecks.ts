import type { Catalogue } from '../translate.ts';

export const spotChecks: Catalogue['spotChecks'] = {
  title: 'Muestreos',
  subtitle: 'Aprueba todo un lote de grabaciones escuchando una muestra aleatoria.',
  pageTitle: 'Muestreo %{id}',
  chooseLot: 'Elegir un lote',
  empty: 'Aún no hay muestreos.',
  emptyHint: 'Filtra las grabaciones hasta tener un lote en el que confíes, y pulsa Muestrear.',
  listFailed: 'No se pudieron obtener los muestreos.',
  loadFailed: 'No se pudo obtener el muestreo.',
  failed: 'No se pudo cambiar el muestreo.',
  id: 'ID',
  state: 'Estado',
  started: 'Iniciado',
  promise: 'Garantía',
  promiseText: 'Hasta un %{bad} de defectuosas, con un %{confidence} de confianza',
  planText: 'Escuchar %{sample} al azar, y admitir hasta %{allowed} con defectos.',
  lot: 'Lote',
  heard: 'Escuchadas',
  heardOf: '%{part} de %{whole}',
  bad: 'Defectuosas',
  badOf: '%{part} (límite: %{whole})',
  approved: 'Aprobadas por muestra',
  held: 'Retenida',
  heldHint: 'Está retenida para un muestreo.',
  bySample: 'Por muestra',
  method: { label: 'Método', sample: 'Por un muestreo, sin escucharla' },
  link: { label: 'Control por muestreo', held: 'Retenida para %{id}', member: 'En el lote de %{id}' },
  states: {
    sampling: 'En curso',
    passed: 'Superado',
    failed: 'No superado',
    accepted: 'Aceptado',
    abandoned: 'Abandonado',
    taken_back: 'Revertido',
    unfinished: 'Sin terminar',
  },
  outcomes: {
    good: 'Aprobada',
    rejected: 'Rechazada',
    moved: 'Movida a otra categoría',
    withdrawn: 'Retirada',
    unheard: 'Decidida sin escuchar',
    assigned: 'Con un revisor',
    unassigned: 'Aún sin asignar',
  },
  cards: {
    rest: '%{count} fuera de la muestra',
    sample: 'de una muestra de %{count}',
    allowed: 'El límite es %{count}',
    bound: 'Defectuosas en el lote',
    confidence: 'con un %{confidence} de confianza',
    noBound: 'Requiere toda la muestra',
  },
  verdict: {
    sampling: {
      title:
        'Falta escuchar %{count} grabación de la muestra |||| Falta escuchar %{count} grabaciones de la muestra',
      text: 'Los revisores reciben la muestra como trabajo normal. Mientras tanto, el resto del lote queda fuera de las asignaciones y de las acciones en bloque.',
    },
    passed: {
      title: 'El lote ha superado el muestreo',
      text: 'Acéptalo para aprobar el resto.',
    },
    accepted: {
      title: 'Esta muestra aprobó %{count} grabación |||| Esta muestra aprobó %{count} grabaciones',
      text: 'El historial y las exportaciones marcan estas aprobaciones como hechas por muestra.',
    },
    failed: {
      title: 'El lote no ha superado el muestreo',
      text: 'Se encontraron demasiadas grabaciones defectuosas, así que el resto pasa a revisión completa. No se rechazó nada sin escucharlo, y estas grabaciones no pueden entrar en otro muestreo.',
    },
    abandoned: {
      title: 'Este muestreo se abandonó',
      text: 'Su lote pasa a revisión completa, y no puede entrar en otro muestreo.',
    },
    taken_back: {
      title: 'La aceptación se revirtió',
      text: 'Sus aprobaciones se reabrieron y sus ganancias se descontaron. El lote pasa a revisión completa.',
    },
    bound:
      'Con %{found} con defectos en una muestra de %{sample}, hay un %{confidence} de confianza en que el lote de %{size} tiene como mucho %{most} (%{percent}).',
    unfinished:
      'La operación sigue en curso, o se interrumpió. Si no cambia, vuelve a pulsar el mismo botón para terminarla.',
    worseNow:
      'La muestra ha cambiado desde que se aceptó. Ahora tiene %{count} con defectos, y el límite era %{allowed}. Considera revertir el muestreo.',
  },
  sample: {
    title: 'La muestra',
    show: 'Ver sus grabaciones',
    assign: 'Asignar la muestra',
    unheard:
      '%{count} grabación se decidió en bloque o sin reproducirla, y eso no cuenta. El lote no puede superar el muestreo hasta que alguien la escuche. |||| %{count} grabaciones se decidieron en bloque o sin reproducirlas, y eso no cuenta. El lote no puede superar el muestreo hasta que alguien las escuche.',
    reopen: 'Devolver a revisión',
    reopened: 'Se devolvieron a revisión.',
  },
  lotPanel: {
    title: 'El lote',
    show: 'Ver el resto',
    filter: 'Filtro',
    plan: 'Plan',
    step: '%{date}, por %{name}',
  },
  filter: {
    none: 'Todas las grabaciones sin decidir',
    noFlags: 'Ninguno',
    category: 'Categoría',
    lot: 'Muestreo %{id}',
    part: 'Parte del lote',
    parts: { sample: 'La muestra', rest: 'El resto' },
    whole: 'Todo',
  },
  findings: {
    title: 'Lo que se encontró',
    first: 'Estas son las primeras %{count} de %{total}.',
    file: 'Archivo',
    outcome: 'Hallazgo',
  },
  start: {
    button: 'Muestrear',
    title: 'Iniciar un muestreo',
    text: 'Las grabaciones sin decidir que coinciden forman un lote. Los revisores escuchan una muestra aleatoria y, si cumple tu garantía, puedes aprobar el resto. Una grabación solo puede estar en un muestreo.',
    max_bad_percent: 'Máximo de defectuosas (%)',
    confidence_percent: 'Confianza (%)',
    hear: 'Se escuchan %{sample} de %{size} grabaciones.',
    saves:
      'El lote pasa con hasta %{allowed} con defectos. Eso ahorra escuchar %{saved}, el %{percent} del lote.',
    nothing: 'Ninguna grabación sin decidir que coincida puede entrar en un muestreo.',
    outOfRange:
      'Indica un máximo de entre %{minBad} y %{maxBad}, y una confianza de entre %{minConfidence} y %{maxConfidence}.',
    tooSmall:
      'Este lote solo tiene %{count} grabación, así que una muestra no ahorra nada. Amplía el filtro. |||| Para cumplir esta garantía habría que escuchar las %{count} grabaciones. Amplía el filtro o rebaja la garantía.',
    assigned:
      '%{count} de ellas está asignada, y vuelve a quedar sin asignar. |||| %{count} de ellas están asignadas, y vuelven a quedar sin asignar.',
    in_another_lot:
      '%{count} grabación queda fuera, porque ya estuvo en un muestreo. |||| %{count} grabaciones quedan fuera, porque ya estuvieron en un muestreo.',
    contributor_on_hold:
      '%{count} grabación queda fuera, porque su colaborador está en suspenso. |||| %{count} grabaciones quedan fuera, porque sus colaboradores están en suspenso.',
    confirm: 'Iniciar',
    failed: 'No se pudo iniciar el muestreo.',
  },
  accept: {
    button: 'Aceptar',
    title: 'Aceptar este lote',
    text: 'El resto del lote se aprueba en tu nombre, y queda marcado como aprobado por muestra. Puedes revertirlo entero.',
    effect: 'Se aprobará %{count} grabación. |||| Se aprobarán %{count} grabaciones.',
    money: 'Se abonarán %{amount} a los colaboradores.',
    confirm: 'Aprobar el resto',
  },
  takeBack: {
    button: 'Revertir',
    title: 'Revertir este muestreo',
    text: 'Lo que aprobó pasa a revisión completa, y no se puede volver a aceptar. Las decisiones que tomaron las personas no cambian.',
    effect: 'Se reabrirá %{count} aprobación. |||| Se reabrirán %{count} aprobaciones.',
    money: 'Se descontarán %{amount} de las ganancias.',
    reason: 'Motivo (opcional)',
    done: 'Se revirtió el muestreo.',
  },
  abandon: {
    button: 'Abandonar',
    title: 'Abandonar este muestreo',
    text: 'Todo el lote pasa a revisión completa, y ya no podrá entrar en otro muestreo. Las decisiones ya tomadas no cambian.',
    done: 'Se abandonó el muestreo.',
  },
};
