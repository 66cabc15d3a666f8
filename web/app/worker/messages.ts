// What the page and an engine worker post to each other.
import {
  createErrorDiagnostic,
  createInputError,
  DiagnosticError,
} from '../../engine/diagnostics.ts';
import type { Diagnostic } from '../../engine/types.ts';
import { PRESET_FILE } from '../document/project.ts';

export interface WorkerRequest {
  id: number;
  name: string;
  parameters: unknown[];
}

export interface WorkerResponse {
  id: number;
  result?: unknown;
  failure?: Diagnostic[];
}

export const createCancellation = (): DiagnosticError =>
  createInputError(PRESET_FILE, 'cancelled', 'the frame was cancelled');

/** Converts what a request threw. */
export function toDiagnostics(error: unknown): Diagnostic[] {
  if (error instanceof DiagnosticError) return error.diagnostics;
  return [
    createErrorDiagnostic(
      PRESET_FILE,
      'internal',
      error instanceof Error ? error.message : String(error),
    ),
  ];
}

interface PixelPayload {
  bitmap?: ImageBitmap;
  data?: Uint8Array<ArrayBuffer>;
  into?: Uint8Array<ArrayBuffer>;
}

/** Pixel buffers and bitmaps are transferred instead of copied. */
export function listTransferables(value: unknown): Transferable[] {
  const { bitmap, data, into } = (value ?? {}) as PixelPayload;
  return [bitmap, data?.buffer, into?.buffer].filter((part) => part !== undefined);
}
