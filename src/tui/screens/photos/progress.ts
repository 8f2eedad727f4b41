// Shown while the photos of a deal take long to load. The board replaces it.
import { gap, narrow } from '../../kit/layout';
import { page } from '../../kit/page';
import { lines, text } from '../../kit/text';
import { meter } from '../../scene/charts';
import type { OpenScreen, Screen } from '../../screen';

interface State {
  readonly done: number;
  readonly total: number;
}

export const photoProgress: Screen<State> = {
  name: 'photo-progress',
  update: (_, message) => (message.type === 'photos-progress' ? { state: message } : {}),

  // Input waits for the deal, so only Ctrl-C works here.
  view: ({ done, total }, context) =>
    page(
      context,
      { back: null, help: null, quit: null },
      text('Getting your photos ready', 'strong'),
      gap(),
      narrow(
        38,
        lines((width) => [meter(done, total, width, context.glyphs)]),
      ),
      gap(),
      text(`${done} of ${total}`, 'quiet'),
    ),
};

export const openPhotoProgress = (state: State): OpenScreen => ({ screen: photoProgress, state });
