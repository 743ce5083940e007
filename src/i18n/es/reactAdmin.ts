/** Those of react-admin's own messages that the console can show. */
export const reactAdmin = {
  action: {
    select_all: 'Seleccionar todo',
    select_row: 'Seleccionar esta fila',
    sort: 'Ordenar',
    clear_input_value: 'Borrar el valor',
    close: 'Cerrar',
    open: 'Abrir',
    undo: 'Deshacer',
  },
  page: { loading: 'Cargando' },
  message: { invalid_form: 'El formulario no es válido. Revisa los errores', loading: 'Espera un momento' },
  sort: {
    sort_by: 'Ordenar por %{field_lower_first} en orden %{order}',
    ASC: 'ascendente',
    DESC: 'descendente',
  },
  notification: {
    http_error: 'Error de comunicación con el servidor',
    item_doesnt_exist: 'El elemento no existe',
    data_provider_error: 'Error del proveedor de datos. Consulta la consola del navegador.',
    logged_out: 'Tu sesión ha terminado. Vuelve a iniciarla.',
    not_authorized: 'No tienes permiso para acceder a este recurso.',
  },
  validation: {
    required: 'Obligatorio',
    maxLength: 'Debe tener %{max} caracteres como máximo',
    minValue: 'Debe ser al menos %{min}',
    maxValue: 'Debe ser %{max} como máximo',
    number: 'Debe ser un número',
  },
};
