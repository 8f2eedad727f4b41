import type { Mode, ModeName } from '../../records/mode';
import { CLIMB_LOOK } from './climb';
import type { ModeLook } from './look';
import { DAILY_LOOK, SINGLE_LOOK } from './single';

const LOOKS: Record<ModeName, ModeLook> = {
  single: SINGLE_LOOK,
  climb: CLIMB_LOOK,
  daily: DAILY_LOOK,
};

export const lookOfMode = ({ name }: Mode): ModeLook => LOOKS[name];
