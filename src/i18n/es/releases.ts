import type { Catalogue } from '../translate.ts';

export const releases: Catalogue['releases'] = {
  title: 'Versiones',
  subtitle: 'Versiones con nombre del conjunto de datos, cuyas grabaciones de prueba no se mueven.',
  empty: 'Aún no hay versiones.',
  emptyHint:
    'Una versión fija las grabaciones aprobadas, con sus etiquetas y sus partes, para que puedas volver a entregar el mismo conjunto de datos.',
  listFailed: 'No se pudieron cargar las versiones.',
  loadFailed: 'No se pudo cargar la versión.',
  pageTitle: 'Versión %{name}',
  made: 'Creada',
  madeBy: '%{date}, por %{name}',
  madeByCommand: '%{date}, desde la línea de comandos',
  failed: 'No se pudo crear esta versión.',
  states: {
    waiting: 'En espera',
    making: 'En preparación',
    ready: 'Lista',
    failed: 'Fallida',
  },
  making: {
    title: 'Preparando la versión',
    background: 'Continúa aunque salgas de esta página, y no detiene la revisión.',
  },
  recordings: 'Grabaciones',
  everything: 'Todas las grabaciones aprobadas',
  length: 'Duración',
  audio: 'Audio',
  label: 'Etiqueta',
  labels: 'Etiquetas',
  side: 'Parte',
  change: 'Cambio',
  method: 'Método',
  total: 'Total',
  noneOnSide: 'Ninguna',
  sides: {
    train: 'Entrenamiento',
    validation: 'Validación',
    test: 'Prueba',
  },
  hours: '%{value} h',
  minutes: '%{value} min',
  hertz: '%{value} Hz',
  wav: 'WAV de 16 bits',
  mono: 'mono',
  originals: 'Originales',
  warningCount: '%{count} aviso |||| %{count} avisos',
  warnings: {
    missing: {
      train:
        '%{count} etiqueta no tiene grabaciones de entrenamiento: %{labels}. |||| %{count} etiquetas no tienen grabaciones de entrenamiento: %{labels}.',
      validation:
        '%{count} etiqueta no tiene grabaciones de validación: %{labels}. |||| %{count} etiquetas no tienen grabaciones de validación: %{labels}.',
      test: '%{count} etiqueta no tiene grabaciones de prueba: %{labels}. |||| %{count} etiquetas no tienen grabaciones de prueba: %{labels}.',
    },
    seedUnused: 'No se usó la semilla, porque una versión anterior ya había repartido las grabaciones.',
    noName:
      '%{count} grabación tiene una licencia que exige atribución, pero no un nombre público. Se usa su seudónimo. |||| %{count} grabaciones tienen una licencia que exige atribución, pero no un nombre público. Se usan sus seudónimos.',
    speechUnchecked:
      'El modelo de sonido no había escuchado %{count} grabación, así que podría contener voz sin estar marcada. |||| El modelo de sonido no había escuchado %{count} grabaciones, así que podrían contener voz sin estar marcadas.',
    mutesSuggested:
      'En un control, un revisor había silenciado un tramo de %{count} grabación. Seguirá oyéndose hasta que un administrador añada el silencio en su página. El registro de auditoría la muestra como «Silencio sugerido». |||| En controles, los revisores habían silenciado un tramo de %{count} grabaciones. Seguirán oyéndose hasta que un administrador añada los silencios en sus páginas. El registro de auditoría las muestra como «Silencio sugerido».',
    wereInTrain:
      '%{count} grabación de validación o de prueba se entregó para entrenamiento en %{name}, que no tenía división. Un modelo entrenado con esa versión ya la ha oído. |||| %{count} grabaciones de validación o de prueba se entregaron para entrenamiento en %{name}, que no tenía división. Un modelo entrenado con esa versión ya las ha oído.',
    keysUnused:
      'Ninguna grabación tiene estas claves de metadatos, así que sus columnas están vacías: %{keys}.',
    amended:
      '%{count} grabación se ha retirado o silenciado desde que se creó esta versión. Aparece más abajo. |||| %{count} grabaciones se han retirado o silenciado desde que se creó esta versión. Aparecen más abajo.',
    leftOut:
      'Se excluyó %{count} grabación para mantener separadas las partes. Aparece más abajo. |||| Se excluyeron %{count} grabaciones para mantener separadas las partes. Aparecen más abajo.',
  },
  cards: {
    labels: 'en %{count} etiqueta |||| en %{count} etiquetas',
    contributors: 'Colaboradores',
    pseudonyms: 'cada uno con un seudónimo',
    speech: 'Marcadas con voz',
    speechUnchecked: '%{count} sin pasar por el modelo de sonido',
    speechKept: 'pueden contener una voz',
    speechLeftOut: 'se excluyó %{count} |||| se excluyeron %{count}',
  },
  shares: {
    title: 'Partes',
    hint: 'Cada colaborador está en una sola parte, así que los porcentajes son aproximados.',
    asked: '%{share} (pedido: %{asked})',
  },
  checks: {
    title: 'Cómo se comprobaron las etiquetas',
    single: 'Aprobadas una a una',
    bulk: 'Aprobadas en bloque',
    sample: 'Aprobadas sin escucharlas, por un muestreo',
    promise: '%{promise}: %{count}',
    second: 'Decididas también por un segundo revisor',
    agreed: 'De ellas, aprobadas por ambos',
    marked: 'Sonido marcado por una persona',
    proposed: 'Sonido solo propuesto',
    muted: 'Con un tramo silenciado',
  },
  licenses: {
    title: 'Licencias',
    terms: 'Enviadas con la versión %{version} de las condiciones',
    unknown: 'Desconocida',
    credited:
      'ATTRIBUTION.csv recoge la atribución de %{count} grabación. |||| ATTRIBUTION.csv recoge la atribución de %{count} grabaciones.',
  },
  choices: {
    title: 'Opciones',
    split: 'División',
    seed: 'Semilla',
    emptySeed: 'La semilla vacía',
    speech: 'Marcadas con voz',
    sourceNames: 'Nombres de origen',
    metadataKeys: 'Claves de metadatos',
    included: 'Se incluyen',
    leftOut: 'Se excluyen',
  },
  amendments: {
    title: 'Retiradas o silenciadas después',
    hint: 'Una descarga nueva las excluye o las lleva silenciadas. Las copias entregadas antes aún las contienen.',
    withdrawn: 'Retirada',
    muted: 'Silenciada',
  },
  leftOut: {
    title: 'Excluidas',
    hint: 'Estas grabaciones coincidían, pero cada una habría unido dos partes.',
    why: 'Motivo',
    duplicate_on_another_side: 'Tiene un duplicado en otra parte.',
    contributor_on_another_side: 'Su colaborador está en otra parte.',
  },
  changes: {
    title: 'Cambios',
    other: 'Comparar con',
    direction: 'Lo que cambió de %{earlier} a la versión posterior, %{later}.',
    first: 'Esta es la primera versión. Elige una posterior para compararla.',
    none: 'Ambas contienen las mismas grabaciones, con las mismas etiquetas y partes.',
    all: 'Todos',
    audioDiffers:
      'Las dos versiones tienen formatos de audio distintos, así que todos los archivos difieren.',
    was: 'antes: %{before}',
    kinds: {
      added: 'Alta',
      removed: 'Baja',
      side: 'Otra parte',
      label: 'Otra etiqueta',
      regions: 'Otras regiones',
      columns: 'Otras columnas',
    },
  },
  affected: {
    these: 'Esto afecta a %{count} versión: |||| Esto afecta a %{count} versiones:',
    advice:
      'Las descargas nuevas excluyen lo retirado. Pide a quien tenga una copia que lo borre también de ella.',
    failed: 'No se pudo averiguar a qué versiones afecta.',
  },
  create: {
    button: 'Crear versión',
    again: 'Reintentar',
    confirm: 'Crear',
    failed: 'No se pudo crear la versión.',
    text: 'Una versión fija sus grabaciones, con sus etiquetas, partes y regiones.',
    textAfter:
      'Una versión fija sus grabaciones, con sus etiquetas, partes y regiones. Las opciones parten de las de %{name}.',
    badName: 'Empieza con una letra o un dígito. Después también puedes usar espacios y los signos . _ + -',
    fromList: 'Las que coinciden con los filtros de la lista',
    fromEarlier: 'Las que coinciden con los filtros de %{name}',
    matching: 'Coincide %{count} grabación aprobada. |||| Coinciden %{count} grabaciones aprobadas.',
    forGood:
      'La parte es definitiva. Cuando una versión coloca una grabación o a su colaborador en una parte, ninguna versión posterior los mueve.',
    fromExport: 'Partir de la división de una exportación anterior',
    seedHint:
      'La semilla de esa exportación. Déjala vacía si se hizo en la consola, y elige la misma división.',
    rate: 'Frecuencia de muestreo',
    ownRate: 'La de cada grabación',
    mono: 'Mezclar a mono',
    withoutSpeech: 'Excluir las grabaciones marcadas con Voz',
    keysHint:
      'Cada clave de los metadatos de los colaboradores será una columna, y puede ser personal. Pulsa Intro tras cada una.',
  },
  download: {
    button: 'Descargar',
    title: 'Descargar %{name}',
    text: 'Un ZIP con el formato audiofolder de Hugging Face y su ficha de datos. Es siempre igual, salvo por lo que se haya retirado o silenciado después.',
    contents: 'Contenido',
    whole: 'La versión completa',
    since: 'Solo lo que cambió desde %{name}',
    sinceDone: 'Se exportó lo que cambió desde %{name}.',
    sinceHint: 'Una descarga de cambios también indica qué archivos borrar.',
    failed: 'No se pudo descargar la versión.',
  },
};
