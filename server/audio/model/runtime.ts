import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';
import { loadAndCompile, loadLiteRt, Tensor } from '@litertjs/core';

/**
 * LiteRT is written for browsers, where `importScripts` runs its glue script and leaves `ModuleFactory` on `self`.
 * This does the same in a worker thread.
 */
function importScripts(path: string) {
  const source = `${readFileSync(path, 'utf8')}\nreturn ModuleFactory;`;
  const run = compileFunction(source, ['require', '__dirname'], { filename: path });
  Object.assign(globalThis, { ModuleFactory: run(createRequire(path), dirname(path)) as unknown });
}

/** Loads the model, and returns a function that gives one window's scores. A thread can do this only once. */
export async function loadModel(content: Uint8Array) {
  Object.assign(globalThis, { self: globalThis, importScripts });
  await loadLiteRt(fileURLToPath(new URL('../wasm/', import.meta.resolve('@litertjs/core'))));
  const model = await loadAndCompile(content, { accelerator: 'wasm' });
  return async (window: Float32Array<ArrayBuffer>) => {
    const input = new Tensor(window, [window.length]);
    const outputs = await model.run([input]);
    const scores = Float32Array.from(outputs[0]?.toTypedArray() ?? []);
    for (const tensor of [input, ...outputs]) tensor.delete();
    return scores;
  };
}
