import type { Catalogue } from '../translate.ts';

export const corrections: Catalogue['corrections'] = {
  menu: 'Cambiar',
  continue: 'Continuar',
  scope: {
    label: 'Aplicar a',
    ticked: '%{count} grabación seleccionada |||| Las %{count} grabaciones seleccionadas',
    matching:
      '%{count} grabación que coincide con los filtros |||| Las %{count} grabaciones que coinciden con los filtros, de todas las páginas',
  },
  move: {
    action: 'Mover a una categoría...',
    title: 'Mover grabaciones',
    text: 'Las decisiones no cambian. Una grabación aprobada gana la tarifa actual de su nueva categoría.',
    preview:
      'Se moverá %{count} grabación a %{category}. |||| Se moverán %{count} grabaciones a %{category}.',
    confirm: 'Mover %{count} grabación |||| Mover %{count} grabaciones',
    done: 'Se movió %{count} grabación. |||| Se movieron %{count} grabaciones.',
  },
  set: {
    action: 'Editar campos...',
    title: 'Editar grabaciones',
    text: 'Un campo que dejes vacío no cambia. Las ganancias pasan con la grabación a su nuevo colaborador.',
    typedContributor: '%{name}, que se añade si nadie tiene aún ese correo o alias',
    removed: '(se elimina)',
    metadataHint: 'Las demás claves se conservan. Una clave sin valor se elimina.',
    preview: 'Se editará %{count} grabación. |||| Se editarán %{count} grabaciones.',
    confirm: 'Editar %{count} grabación |||| Editar %{count} grabaciones',
    done: 'Se editó %{count} grabación. |||| Se editaron %{count} grabaciones.',
  },
  approve: {
    action: 'Aprobar...',
    title: 'Aprobar grabaciones',
    text: 'Las grabaciones sin decidir se aprueban en tu nombre, y quedan marcadas como decididas en bloque.',
    preview: 'Se aprobará %{count} grabación. |||| Se aprobarán %{count} grabaciones.',
    confirm: 'Aprobar %{count} grabación |||| Aprobar %{count} grabaciones',
    done: 'Se aprobó %{count} grabación. |||| Se aprobaron %{count} grabaciones.',
  },
  reject: {
    action: 'Rechazar...',
    title: 'Rechazar grabaciones',
    text: 'Las grabaciones sin decidir se rechazan en tu nombre, y quedan marcadas como decididas en bloque.',
    preview:
      'Se rechazará %{count} grabación por «%{reason}». |||| Se rechazarán %{count} grabaciones por «%{reason}».',
    confirm: 'Rechazar %{count} grabación |||| Rechazar %{count} grabaciones',
    done: 'Se rechazó %{count} grabación. |||| Se rechazaron %{count} grabaciones.',
  },
  reopen: {
    action: 'Reabrir...',
    title: 'Reabrir grabaciones',
    text: 'Cada decisión se anula, junto con lo que ganó, y la grabación vuelve a quedar sin asignar.',
    preview: 'Se reabrirá %{count} grabación. |||| Se reabrirán %{count} grabaciones.',
    confirm: 'Reabrir %{count} grabación |||| Reabrir %{count} grabaciones',
    done: 'Se reabrió %{count} grabación. |||| Se reabrieron %{count} grabaciones.',
  },
  money: {
    reversed: 'Se descuenta',
    credited: 'Se abona',
    difference: 'Cambio en las ganancias',
    none: 'Las ganancias no cambian.',
  },
  unaffected: 'Estas quedarán como están',
  nothing: 'Esto no cambiaría ninguna grabación.',
  changed:
    'Ahora esto haría más de lo que confirmaste, o movería otro importe, así que no se cambió nada. Estas son las nuevas cifras.',
  leftOut: 'Quedaron como estaban: %{count}. %{reason}',
  failed: 'No se pudieron cambiar las grabaciones.',
  fields: {
    newContributor: 'O alguien nuevo',
    newContributorHint: 'Un correo o un alias, como al subir.',
    confidence: 'Confianza de la IA (%)',
    key: 'Clave',
    value: 'Valor',
    repeatedKey: 'Cada clave solo puede aparecer una vez.',
  },
  edit: {
    button: 'Editar',
    title: 'Editar grabación',
    metadataHint: 'La búsqueda encuentra la grabación por cualquiera de estos valores.',
    newRate:
      'Esta grabación está aprobada. Se descuenta lo que ganó, y gana los %{amount} de la nueva categoría.',
    newOwner: 'Esta grabación está aprobada. Se descuenta lo que ganó, y se abona a su nuevo colaborador.',
  },
};
