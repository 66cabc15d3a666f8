// Explains why a fragment was rejected, as a message that a host can translate by its template.
import { createMessage } from '../diagnostics.ts';
import type { Message } from '../types.ts';
import type { Comparison, PixelEvent } from './types.ts';

const OPERATORS: Partial<Record<Comparison, string>> = {
  Less: '<',
  Equal: '==',
  LEqual: '<=',
  Greater: '>',
  NotEqual: '!=',
  GEqual: '>=',
};

function explainDepthFailure({ depthTest, depth, storedDepth }: PixelEvent): Required<Message> {
  // The core prints the fewest digits that identify a float, so unequal depths never look equal.
  return createMessage(
    "failed ZTest %s: the fragment's depth is %s and the stored depth is %s (depth is reversed: 1 is near, 0 is far)",
    depthTest,
    String(depth),
    String(storedDepth),
  );
}

function explainStencilFailure({ stencilTest, storedStencil }: PixelEvent): Required<Message> {
  const { comparison, reference, readMask } = stencilTest;
  const operator = OPERATORS[comparison];
  if (!operator) return createMessage('failed the stencil test Comp %s', comparison);
  return createMessage(
    'failed the stencil test Comp %s with Ref %d, ReadMask %d and the stored value %d: %s is false',
    comparison,
    reference,
    readMask,
    storedStencil,
    `${reference & readMask} ${operator} ${storedStencil & readMask}`,
  );
}

/** Returns the reason that `event` was rejected, or undefined if it was drawn. */
export function explainRejection(event: PixelEvent): Required<Message> | undefined {
  switch (event.result) {
    case 'cull':
      return event.isFront
        ? createMessage('culled: it is a front face, and the pass has Cull Front')
        : createMessage('culled: it is a back face, and the pass has Cull Back');
    case 'discard':
      return createMessage('discarded by the fragment shader');
    case 'stencil':
      return explainStencilFailure(event);
    case 'depth':
      return explainDepthFailure(event);
    case 'drawn':
      return undefined;
  }
}
