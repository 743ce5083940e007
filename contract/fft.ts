/** Returns an in-place fast Fourier transform for `size` points, which must be a power of two. */
export function createFft(size: number): (real: Float64Array, imaginary: Float64Array) => void {
  const cosines = Float64Array.from({ length: size / 2 }, (_, i) => Math.cos((2 * Math.PI * i) / size));
  const sines = Float64Array.from({ length: size / 2 }, (_, i) => -Math.sin((2 * Math.PI * i) / size));
  const reversed = new Uint16Array(size);
  for (let i = 1; i < size; i++) reversed[i] = ((reversed[i >> 1] ?? 0) >> 1) | (i & 1 ? size >> 1 : 0);

  function reorder(values: Float64Array): void {
    for (let i = 0; i < size; i++) {
      const j = reversed[i] ?? 0;
      if (j <= i) continue;
      const swapped = values[i] ?? 0;
      values[i] = values[j] ?? 0;
      values[j] = swapped;
    }
  }

  return (real, imaginary) => {
    reorder(real);
    reorder(imaginary);
    for (let half = 1, stride = size >> 1; half < size; half *= 2, stride >>= 1) {
      for (let k = 0; k < half; k++) {
        const cosine = cosines[k * stride] ?? 0;
        const sine = sines[k * stride] ?? 0;
        for (let a = k, b = k + half; a < size; a += 2 * half, b += 2 * half) {
          const re = (real[b] ?? 0) * cosine - (imaginary[b] ?? 0) * sine;
          const im = (real[b] ?? 0) * sine + (imaginary[b] ?? 0) * cosine;
          const baseRe = real[a] ?? 0;
          const baseIm = imaginary[a] ?? 0;
          real[a] = baseRe + re;
          imaginary[a] = baseIm + im;
          real[b] = baseRe - re;
          imaginary[b] = baseIm - im;
        }
      }
    }
  };
}
