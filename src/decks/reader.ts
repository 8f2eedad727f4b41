// All that reads word lists. The build makes it a bundle of its own, so import it only with `import()`.
export { runJob } from './in-worker';
export { previewList, readPreview } from './preview';
export { readDeck } from './read-deck';
