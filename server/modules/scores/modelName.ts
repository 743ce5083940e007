import { builtInModel } from '#contract/predictions';
import { Refusal } from '../../errors.ts';

export function refuseBuiltInName(model: string) {
  if (model.toLowerCase() === builtInModel)
    throw Refusal.invalid(`"${builtInModel}" is the built-in model's name. Name one of your own.`, 'model');
}
