import type { Catalogue } from '../translate.ts';

export const categories: Catalogue['categories'] = {
  label: 'Categoría',
  all: 'Todas las categorías',
  general: 'Sonido general',
  names: {
    hairdryer: 'Secador de pelo',
    doorbell: 'Timbre',
    'dog-sounds': 'Sonidos de perro',
    clap: 'Palmada',
    'cat-sounds': 'Sonidos de gato',
    'appliance-alarm': 'Alarma de electrodoméstico',
    'appliance-sounds': 'Sonidos de electrodoméstico',
    'kettle-boiling': 'Hervidor',
    knock: 'Golpe en la puerta',
    siren: 'Sirena',
    'water-running': 'Agua corriendo',
    yell: 'Grito',
  },
};
