import type { Mode } from '../records/mode';
import { CLIMB } from './climb';
import { DAILY } from './daily';
import { SINGLE } from './single';

/** In the order of the home screen. */
export const MODES: readonly Mode[] = [SINGLE, CLIMB, DAILY];

/** The modes of several boards. Each has a command, and a place in the statistics. */
export const RUNS = MODES.filter(({ boards }) => boards);
