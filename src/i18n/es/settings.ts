import type { Catalogue } from '../translate.ts';

export const settings: Catalogue['settings'] = {
  title: 'Ajustes',
  unauthorized: 'Rol no autorizado para los ajustes',
  profile: {
    title: 'Perfil',
    subtitle: 'Tus datos, tal como los ve el equipo.',
    edit: 'Edita tus datos',
    tel: 'Tel.',
    phone: 'Teléfono',
    emailHint: 'Inicias sesión con esta dirección, así que no se puede cambiar.',
    save: 'Guardar los datos',
    saving: 'Guardando...',
    saved: '¡Datos actualizados!',
    failed: 'No se pudieron actualizar los datos.',
  },
  notifications: {
    label: 'Notificaciones',
    hint: 'Avisarme cuando se me asignen grabaciones, mientras haya una pestaña abierta.',
    blocked: 'Este navegador bloquea las notificaciones de este sitio. Permítelas en los ajustes del sitio.',
    notAsked: 'Este navegador aún no ha permitido las notificaciones.',
    allow: 'Permitir',
    assigned: 'Se te asignó %{smart_count} grabación. |||| Se te asignaron %{smart_count} grabaciones.',
  },
};
