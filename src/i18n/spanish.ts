import { es as dates } from 'date-fns/locale/es';
import raEnglish from 'ra-language-english';
import { mergeTranslations } from 'react-admin';
import { es } from './es/index.ts';
import { reactAdmin } from './es/reactAdmin.ts';

export const spanish = { messages: mergeTranslations(raEnglish, { ra: reactAdmin }, es), dates };
