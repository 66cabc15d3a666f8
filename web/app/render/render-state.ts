// The render loop's state machine. It is pure: render-loop.ts dispatches the events, and starts the
// work that each phase waits for.
//
//   idle -> scheduled -> rendering -> awaiting-paint -> [awaiting-refinement] -> rendering ... -> idle
//
// A change ends either wait at once. A still image is drawn at reduced resolution if it must be,
// then at full resolution, and then refined with antialiasing samples.
import type { Project } from '../document/project.ts';

export const ANTIALIASING_SAMPLES = 8;

/** One frame to load and draw. */
export interface RenderJob {
  /** The current project, or the last good one while that is known to fail. */
  readonly project: Project;
  /** The current project when the job began. */
  readonly requested: Project;
  readonly generation: number;
  /** Whether it starts an image at the clock's time. Otherwise it refines the one shown. */
  readonly isNewImage: boolean;
  /** Whether it shows a change other than the passing of time. */
  readonly isChange: boolean;
  readonly sampleIndex: number;
}

export type RenderPhase =
  | { readonly name: 'idle' }
  /** Waits for the rest of a batch of changes. */
  | { readonly name: 'scheduled' }
  | { readonly name: 'rendering'; readonly job: RenderJob }
  /** Keeps to the display's refresh rate. */
  | { readonly name: 'awaiting-paint'; readonly job: RenderJob }
  /** Delays refinement, since one change usually follows another. */
  | { readonly name: 'awaiting-refinement' };

export interface RenderState {
  readonly phase: RenderPhase;
  /** Counts the projects opened. The result of a job from an earlier one is discarded. */
  readonly generation: number;
  /** Undefined until there is a project and the canvas has a size. */
  readonly requested: Project | undefined;
  /** The last version of the open project that drew, and one that is known to fail. */
  readonly lastGood: Project | undefined;
  readonly knownBad: Project | undefined;
  readonly isDirty: boolean;
  readonly isMoving: boolean;
  /** One sample at full resolution: the pixels that `?paused` and the debugger need. */
  readonly isExact: boolean;
  /** The samples in the image shown; 0 if its resolution is reduced. */
  readonly sampleCount: number;
}

export type RenderEvent =
  | { readonly type: 'project-opened' }
  | { readonly type: 'project-changed'; readonly project: Project }
  /** The camera, size, time or another input of the frame has changed. */
  | { readonly type: 'invalidated' }
  | { readonly type: 'moving-changed'; readonly isMoving: boolean }
  | { readonly type: 'exact-changed'; readonly isExact: boolean }
  | { readonly type: 'frame-presented'; readonly isReduced: boolean }
  | { readonly type: 'frame-failed' }
  | { readonly type: 'frame-cancelled' }
  /** What `phase` waits for has happened. Ignored if the state has left that phase. */
  | { readonly type: 'wait-ended'; readonly phase: RenderPhase };

export const INITIAL_STATE: RenderState = {
  phase: { name: 'idle' },
  generation: 0,
  requested: undefined,
  lastGood: undefined,
  knownBad: undefined,
  isDirty: false,
  isMoving: false,
  isExact: false,
  sampleCount: 0,
};

const needsRefinement = ({ sampleCount, isExact }: RenderState): boolean =>
  sampleCount < (isExact ? 1 : ANTIALIASING_SAMPLES);

/** Starts the next job, or goes idle if there is nothing to draw. */
function startJob(state: RenderState): RenderState {
  const { requested, knownBad, lastGood, generation, isDirty, isMoving, sampleCount } = state;
  const project = requested === knownBad ? lastGood : requested;
  const isNewImage = isDirty || isMoving;
  if (!requested || !project || !(isNewImage || needsRefinement(state))) {
    return { ...state, phase: { name: 'idle' } };
  }
  const sampleIndex = isNewImage ? 0 : sampleCount;
  const job = { project, requested, generation, isNewImage, isChange: isDirty, sampleIndex };
  return { ...state, isDirty: false, phase: { name: 'rendering', job } };
}

function invalidate(state: RenderState): RenderState {
  const isPending = state.phase.name === 'rendering' || state.phase.name === 'scheduled';
  const phase: RenderPhase = isPending || !state.requested ? state.phase : { name: 'scheduled' };
  return { ...state, isDirty: true, phase };
}

function endWait(state: RenderState): RenderState {
  const { phase, isMoving } = state;
  const hasJustStopped = phase.name === 'awaiting-paint' && phase.job.isNewImage && !isMoving;
  return hasJustStopped && needsRefinement(state)
    ? { ...state, phase: { name: 'awaiting-refinement' } }
    : startJob(state);
}

/** A pending change is drawn at once. */
function finishJob(state: RenderState, job: RenderJob): RenderState {
  return {
    ...state,
    phase: state.isDirty ? { name: 'scheduled' } : { name: 'awaiting-paint', job },
  };
}

function recordSuccess(state: RenderState, job: RenderJob, isReduced: boolean): RenderState {
  return {
    ...state,
    lastGood: job.project,
    knownBad: job.project === job.requested ? undefined : state.knownBad,
    sampleCount: isReduced ? 0 : job.sampleIndex + 1,
  };
}

function recordFailure(state: RenderState, job: RenderJob): RenderState {
  if (job.project !== state.lastGood) return { ...state, knownBad: job.project, isDirty: true };
  // The project fails only at this time or from this view: stop, and let the next change retry it.
  return { ...state, isMoving: false, sampleCount: ANTIALIASING_SAMPLES };
}

/** Returns the state after `event`. Its `phase` is a new object whenever a phase is entered. */
export function applyEvent(state: RenderState, event: RenderEvent): RenderState {
  switch (event.type) {
    case 'project-opened': {
      const generation = state.generation + 1;
      return invalidate({ ...state, generation, lastGood: undefined, knownBad: undefined });
    }
    case 'project-changed':
      return invalidate({ ...state, requested: event.project });
    case 'invalidated':
      return invalidate(state);
    case 'moving-changed':
      if (event.isMoving === state.isMoving) return state;
      return invalidate({ ...state, isMoving: event.isMoving });
    case 'exact-changed':
      if (event.isExact === state.isExact) return state;
      return invalidate({ ...state, isExact: event.isExact });
    case 'wait-ended':
      return event.phase === state.phase ? endWait(state) : state;
    default: {
      if (state.phase.name !== 'rendering') throw new Error(`${event.type} in ${state.phase.name}`);
      const { job } = state.phase;
      if (event.type === 'frame-cancelled' || job.generation !== state.generation) {
        return finishJob({ ...state, isDirty: true }, job);
      }
      if (event.type === 'frame-failed') return finishJob(recordFailure(state, job), job);
      return finishJob(recordSuccess(state, job, event.isReduced), job);
    }
  }
}
