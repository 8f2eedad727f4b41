// Shares one budget of memory among all the photos that are being decoded.
import type { Metadata } from 'sharp';

export const BUDGET_MB = 600;

const running = new Set<Promise<unknown>>();
let takenMb = 0;

/** At most what a decoder holds of the whole picture. Plain JPEGs and PNGs are read in strips. */
export function megabytesFor(photo: Metadata): number {
  return Math.ceil((photo.width * photo.height * bytesPerPixel(photo)) / 1_000_000);
}

function bytesPerPixel({ format, isProgressive, channels, depth }: Metadata): number {
  if (format === 'gif' || format === 'webp') return 4;
  // AVIF is decoded whole, and a TIFF may be one strip.
  if (format === 'heif' || format === 'tiff') return depth === 'uchar' ? 8 : 16;
  if (!isProgressive) return 0;
  return format === 'jpeg' || depth === 'ushort' ? 2 * channels : channels;
}

/** Starts the job once there is room for it. It may not need more than the whole budget. */
export async function withinBudget<T>(megabytes: number, job: () => Promise<T>): Promise<T> {
  // Another job's failure makes room too, and is reported by whoever started that job.
  while (takenMb + megabytes > BUDGET_MB) await Promise.race(running).catch(() => null);
  const work = job();
  running.add(work);
  takenMb += megabytes;
  try {
    return await work;
  } finally {
    running.delete(work);
    takenMb -= megabytes;
  }
}
