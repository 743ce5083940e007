import type { Catalogue } from '../translate.ts';

export const quality: Catalogue['quality'] = {
  title: 'Calidad de la revisión',
  subtitle: 'Evalúa a los revisores, resuelve sus desacuerdos y decide cómo se revisa.',
  tabs: { disagreements: 'Desacuerdos', gold: 'Clips de referencia', settings: 'Ajustes' },
  category: 'Categoría',
  disagreements: {
    filed: 'Enviada como',
    moved: 'Movida a %{category}',
    first: 'Primera revisión',
    second: 'Segunda revisión',
    outcome: 'Resultado',
    show: 'Mostrar',
    open: 'Por resolver',
    settled: 'Resueltos',
    empty: 'No hay desacuerdos por resolver.',
    emptyHint:
      'Aparecen cuando un segundo revisor decide algo distinto del primero, o aprueba en otra categoría.',
    failed: 'No se pudieron obtener los desacuerdos.',
    settle: 'Escuchar y resolver',
    title: 'Resolver un desacuerdo',
    uphold: 'Mantener la primera',
    overturn: 'Dar la razón a la segunda',
    effect:
      'Se envió como %{category}. Dar la razón a la segunda sustituye la decisión por la tuya, y la categoría y las ganancias se ajustan.',
    done: 'Desacuerdo resuelto.',
    settleFailed: 'No se pudo resolver el desacuerdo.',
    undone: 'El desacuerdo vuelve a estar abierto.',
    undoFailed: 'No se pudo deshacer la resolución.',
  },
  gold: {
    answer: 'Respuesta correcta',
    score: 'Aciertos',
    scoreValue: '%{correct} de %{answers}',
    unanswered: 'Aún sin respuestas',
    remove: 'Quitar',
    empty: 'Aún no hay clips de referencia.',
    emptyHint: 'Marca grabaciones como referencia en Revisadas y fija su proporción en la pestaña Ajustes.',
    failed: 'No se pudieron obtener los clips de referencia.',
  },
  settings: {
    queue: 'Asignación del trabajo',
    reviewing: 'Durante la revisión',
    checks: 'Control de los revisores',
    self_feed: 'Asignar las grabaciones automáticamente',
    self_feedHelp:
      'El revisor que se está quedando sin trabajo recibe diez grabaciones más. Van primero las categorías más alejadas de su objetivo.',
    idle_minutes: 'Retirar el trabajo inactivo tras (minutos)',
    idle_minutesHelp:
      'Si un revisor no decide nada en este tiempo, sus grabaciones vuelven a la cola. Solo se aplica con la asignación automática.',
    min_listen_seconds: 'Tiempo mínimo de escucha (segundos)',
    min_listen_secondsHelp:
      'Antes de aprobar una grabación, el revisor debe escuchar este tiempo, o toda ella si es más corta. Escribe 0 para no exigir un mínimo.',
    hide_ai_score: 'Ocultar la puntuación de la IA a los revisores',
    hide_ai_scoreHelp: 'Los revisores solo ven la puntuación después de decidir, para que no les influya.',
    gold_percent: 'Clips de referencia (%)',
    gold_percentHelp:
      'Son grabaciones cuya respuesta correcta has marcado. Forman esta parte del trabajo de cada revisor, hasta el 50 %. Cada revisor oye cada una una sola vez, así que marca bastantes.',
    second_review_percent: 'Segundas revisiones (%)',
    second_review_percentHelp:
      'Esta parte de las decisiones pasa a un segundo revisor, que no ve la primera. Si no coinciden, lo resuelves tú en Desacuerdos.',
    between: 'Escribe un número entre %{min} y %{max}.',
    save: 'Guardar los ajustes',
    saved: 'Ajustes guardados.',
    loadFailed: 'No se pudieron cargar los ajustes.',
    failed: 'No se pudieron guardar los ajustes.',
  },
  scores: {
    gold: 'Acierto en referencias',
    agreement: 'Acuerdo',
    detail: '%{count} de %{total}; de %{low} a %{high}',
    alpha:
      'Acuerdo del equipo (alfa de Krippendorff): %{alpha}, sobre %{count} clips revisados dos veces. 1 es acuerdo total y 0 es azar.',
    intervals: 'Los rangos son intervalos del 95 %.',
  },
};
