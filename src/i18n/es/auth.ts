import type { Catalogue } from '../translate.ts';

export const auth: Catalogue['auth'] = {
  title: 'Identifícate',
  tagline: 'Escucha, decide y exporta: la consola de revisión de tu colección de sonidos.',
  continue: {
    google: 'Continuar con Google',
    demo: 'Continuar con una cuenta de demostración',
    link: 'Continuar con tu enlace de acceso',
    password: 'Iniciar sesión',
  },
  signingIn: 'Iniciando sesión...',
  signingInWithGoogle: 'Iniciando sesión con Google...',
  verifying: 'Comprobando el acceso...',
  signedIn: '¡Sesión iniciada!',
  or: 'o',
  email: 'Correo',
  password: 'Contraseña',
  forgot: 'Recuperar contraseña',
  noAccount: '¿Sin cuenta?',
  backToLogin: 'Volver al inicio de sesión',
  link: {
    once: 'Este enlace sirve una vez y mantiene tu sesión en este navegador durante 30 días.',
    replaces: 'Al continuar se cierra la sesión de %{email} en este navegador.',
    howTo: 'Aquí se entra con un enlace personal. Pide uno a un administrador y ábrelo en este navegador.',
    firstAdmin: 'Si administras este servidor, este comando genera uno:',
  },
  demo: {
    title: 'Elige una cuenta de demostración',
    hint: 'Cada rol ve sus propias pantallas.',
    contribute: 'Grabar como colaborador',
    failed: 'No se pudieron cargar las cuentas de demostración.',
  },
  errors: {
    failed: 'No se pudo iniciar sesión.',
    google: 'No se pudo iniciar sesión con Google.',
    noEmail: 'No se pudo obtener el correo de Google. Inténtalo de nuevo.',
    notAuthorized: 'Correo no autorizado para este servicio.',
    eligibility: 'No se pudo comprobar si el correo tiene acceso.',
    notStaff: 'Debes pedir permiso a un administrador para acceder a esta página.',
    expired: 'Tu sesión ha terminado. Vuelve a iniciarla.',
    popupBlocked:
      'El navegador bloqueó la ventana de acceso. Permite las ventanas emergentes de este sitio e inténtalo de nuevo.',
    setup:
      'Este sitio o método de acceso no está habilitado en el proyecto de Firebase. Consulta a quien administre el servidor.',
    notConfigured: 'Esta consola se compiló sin sus ajustes de Firebase (VITE_FIREBASE_API_KEY y los demás).',
    credentials: 'El correo o la contraseña son incorrectos.',
    unverified:
      'Tu correo aún no está verificado. Elige «Recuperar contraseña»: al restablecer la contraseña queda verificado.',
    otherMethod: 'Este correo usa otro método de acceso.',
    disabled: 'Esta cuenta está inhabilitada.',
    tooMany: 'Demasiados intentos. Espera un momento e inténtalo de nuevo.',
    storage: 'Para iniciar sesión hacen falta cookies y datos del sitio, y este navegador los bloquea.',
  },
  reset: {
    title: 'Recuperar la contraseña',
    hint: 'Escribe tu correo y te enviaremos un enlace para elegir otra contraseña.',
    send: 'Enviar el enlace',
    sent: 'Si esa dirección tiene una cuenta con contraseña, el enlace está en camino.',
    failed: 'No se pudo enviar el enlace.',
    google:
      'Entras con Google, así que aquí no hay contraseña. Recupera tu cuenta de Google y vuelve a iniciar sesión.',
    recover: 'Recuperar tu cuenta de Google',
    link: 'Aquí no hay contraseñas. Pide otro enlace de acceso a un administrador.',
  },
  signUp: {
    title: 'Unirse al equipo',
    text: 'Al personal lo añade un administrador. Pídele que añada tu correo y luego inicia sesión.',
  },
  welcome: { title: 'Te damos la bienvenida a %{product}', action: 'Ir al inicio de sesión' },
  unauthorized: {
    title: 'Acceso no autorizado',
    text: 'Tu rol no permite abrir esta página.',
    action: 'Ir a tu panel',
  },
};
