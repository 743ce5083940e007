import type { Catalogue } from '../translate.ts';

export const reviewers: Catalogue['reviewers'] = {
  title: 'Disponibilidad de los revisores',
  subtitle: 'Un revisor no disponible conserva su trabajo pendiente y no recibe más.',
  databaseId: 'ID en la base de datos',
  openLoad: 'Carga pendiente',
  available: 'Disponible',
  unavailable: 'No disponible',
  setAvailable: 'Marcar disponible',
  setUnavailable: 'Marcar no disponible',
  nowAvailable: '%{email} ahora está disponible',
  nowUnavailable: '%{email} ya no está disponible',
  toggleFailed: 'No se pudo actualizar el estado.',
  empty: 'Aún no hay revisores.',
  emptyHint: 'Añade el primero con su correo. Un administrador también puede revisar.',
  add: {
    email: 'Correo del revisor',
    action: 'Añadir revisor',
    invalid: 'Escribe una dirección de correo válida.',
    noId: 'La API no devolvió un ID para el nuevo usuario.',
    already: '%{email} ya es revisor de QA.',
    failed: 'No se pudo añadir al revisor.',
    lookUpFailed: 'No se pudo cargar la lista de correos de QA autorizados.',
    promoteFailed: 'No se pudo ascender al usuario existente.',
  },
};
