import type { Catalogue } from '../translate.ts';

export const users: Catalogue['users'] = {
  name: 'Nombre',
  email: 'Correo',
  role: 'Rol',
  noMatch: 'Nadie coincide.',
  roles: {
    human_agent: 'Agente',
    qa: 'QA',
    qa_admin: 'Administrador de QA',
    admin: 'Administrador',
    customer: 'Cliente',
  },
  accounts: {
    title: 'Cuentas de usuario',
    subtitle: 'Las fechas y la categoría acotan las cifras, no la lista.',
    all: 'Todo',
    approvalRate: 'Tasa de aprobación (%)',
    reviewedItems: 'Revisiones',
    totalMade: 'Total ganado (%{symbol})',
    deactivated: 'Desactivado',
    failed: 'No se pudieron obtener los usuarios.',
    more: 'Más acciones para %{name}',
  },
  activate: {
    one: 'Activar',
    selected: 'Activar la selección',
    done: '%{smart_count} usuario activado. |||| %{smart_count} usuarios activados.',
    failed: 'No se pudo activar al usuario.',
  },
  deactivate: {
    one: 'Desactivar',
    selected: 'Desactivar la selección',
    confirm:
      '¿Seguro que quieres desactivar a este usuario? |||| ¿Seguro que quieres desactivar a estos %{smart_count} usuarios?',
    self: 'No puedes desactivar tu propia cuenta.',
    done: '%{smart_count} usuario desactivado. |||| %{smart_count} usuarios desactivados.',
    failed: 'No se pudo desactivar al usuario.',
  },
  promote: {
    action: 'Ascender a revisor',
    confirm: '¿Seguro que quieres ascender a %{email} a revisor de QA?',
    promoting: 'Ascendiendo a %{email}...',
    updatingRole: 'Usuario ascendido; cambiando su rol a QA...',
    done: '%{email} ahora es revisor de QA.',
    failed: 'No se pudo ascender al usuario.',
  },
  changeRole: {
    action: 'Cambiar el rol',
    title: 'Cambiar el rol de %{name}',
    hint: 'Sus pestañas abiertas adoptan el nuevo rol en unos 15 segundos. A quien deja de ser personal se le cierra la sesión, y su trabajo pendiente vuelve a la cola.',
    done: 'Rol cambiado a %{role}.',
    failed: 'No se pudo cambiar el rol.',
  },
  resetIdentity: {
    action: 'Restablecer la identidad de acceso',
    confirm: 'La próxima cuenta de Firebase que inicie sesión como %{email} se quedará con esta cuenta.',
    done: 'Se restableció la identidad de acceso de %{email}.',
    failed: 'No se pudo restablecer la identidad de acceso.',
  },
  link: {
    action: 'Enlace de acceso',
    text: 'Envíalo solo a %{email}. Sirve una vez, hasta el %{expires}, y no se vuelve a mostrar.',
    failed: 'No se pudo crear el enlace de acceso.',
  },
};
