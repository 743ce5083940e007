import type { Catalogue } from '../translate.ts';

export const forms: Catalogue['forms'] = {
  name: 'Nombre',
  save: 'Guardar',
  saved: 'Guardado.',
  saveFailed: 'No se pudo guardar.',
  wholeNumber: 'Debe ser un número entero',
  percentRange: 'Debe estar entre 0 y 100',
  edit: 'Editar %{name}',
  archive: 'Archivar %{name}',
  archived: 'Se archivó %{name}.',
  archivedInstead: '%{name} está en uso, así que se archivó.',
  restore: 'Restaurar %{name}',
  restored: 'Se restauró %{name}.',
  isActive: 'Vigente',
  isArchived: 'En archivo',
  delete: {
    title: 'Eliminar %{name}',
    text: 'Esto no se puede deshacer.',
    done: 'Se eliminó %{name}.',
    failed: 'No se pudo eliminar.',
  },
};
