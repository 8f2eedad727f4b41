// Shown while the photos of a deal take long to load. The board replaces it.
import { meter } from '../scene/charts';
import { stackInMiddle } from '../scene/lines';
import { pageArea } from '../scene/page';
import type { Message } from '../message';
import type { OpenScreen, Screen, Step } from '../screen';

interface State {
  readonly done: number;
  readonly total: number;
}

const WIDEST = 40;

function update(_: State, message: Message): Step<State> {
  if (message.type === 'photos-progress') return { state: message };
  return message.type === 'refused' ? { close: true, tell: message } : {};
}

export const photoProgress: Screen<State> = {
  name: 'photo-progress',
  // Input waits for the deal, and Ctrl-C works on every screen.
  keys: () => [],
  update,

  view({ done, total }, { window, glyphs }) {
    const area = pageArea(window, WIDEST);
    return {
      labels: stackInMiddle(
        [
          [{ text: 'Getting your photos ready', tone: 'strong' }],
          [],
          meter(done, total, area.width, glyphs),
          [],
          [{ text: `${done} of ${total}`, tone: 'quiet' }],
        ],
        area,
      ),
    };
  },
};

export const openPhotoProgress = (state: State): OpenScreen => ({ screen: photoProgress, state });
